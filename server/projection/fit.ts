// Fits the projection into its byte budget, counting whatever it leaves out.
import { addTo } from "../../protocol/base/collections.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { groupedTopics, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { CLAIM_LEGEND, claimLine, topicLine } from "./lines.ts";

/** Room for the line that counts what was left out. */
const COUNT_BYTES = 40;
const SHORTER_TEXTS = [300, 120, 60, 30];

export function bytesOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
}

/** `lines` come most important first. An empty section takes no room at all. */
export function section(
  heading: string,
  lines: string[],
  maxLines: number,
  maxBytes: number,
): string[] {
  if (lines.length === 0) return [];
  let room = maxBytes - bytesOf([heading]) - COUNT_BYTES;
  const kept = lines.slice(0, maxLines).filter((line) => (room -= bytesOf([line])) >= 0);
  return [
    heading,
    ...kept,
    ...(kept.length < lines.length ? [`+${lines.length - kept.length} more`] : []),
  ];
}

/** A rule that is cut short may say something else, so these are shortened less than the others. */
export function heldSection(claims: Claim[], maxBytes: number): string[] {
  const linesAt = (characters: number): string[] =>
    claims.slice(0, maxBytes / 20).map((claim) => claimLine(claim, characters));
  const whole = linesAt(300);
  const lines = bytesOf(whole) + 2 * COUNT_BYTES <= maxBytes ? whole : linesAt(120);
  let room = maxBytes - 3 * COUNT_BYTES;
  const kept = lines.filter((line) => (room -= bytesOf([line])) >= 0);
  const more = claims.length - kept.length;
  return claims.length === 0
    ? []
    : [
        "What holds:",
        ...kept,
        ...(more > 0 ? [`+${more} more that hold: vibe_canvas_get reads all`] : []),
      ];
}

/** The first 40 of `claims`, under their topics. Long texts are shortened before any claim is dropped. */
export function claimSection(
  graph: Graph,
  claims: Claim[],
  maxBytes: number,
): { lines: string[]; shown: Claim[] } {
  const first = claims.slice(0, LIMITS.projectionClaims);
  const topicIds = new Set(first.map(({ primaryTopicId }) => primaryTopicId));
  const topics = groupedTopics(graph).filter(({ id }) => topicIds.has(id));
  const written = new Map<number, string[]>();
  const render = (shown: Claim[], textCharacters: number): string[] => {
    const lines =
      written.get(textCharacters) ?? first.map((claim) => claimLine(claim, textCharacters));
    written.set(textCharacters, lines);
    const byTopic = new Map<string, string[]>();
    for (const [at, { primaryTopicId }] of [...shown.entries()].reverse())
      addTo(byTopic, primaryTopicId, lines[at] ?? "");
    return [
      `Claims (${CLAIM_LEGEND}) under # topics:`,
      ...topics
        .filter(({ id }) => byTopic.has(id))
        .flatMap((topic) => [`# ${topicLine(topic)}`, ...(byTopic.get(topic.id) ?? [])]),
      ...(shown.length < claims.length
        ? [`+${claims.length - shown.length} older claims: pass query to find them`]
        : []),
    ];
  };
  for (let count = first.length; count > 0; count--) {
    const shown = claims.slice(0, count);
    for (const textCharacters of SHORTER_TEXTS) {
      const lines = render(shown, textCharacters);
      if (bytesOf(lines) <= maxBytes) return { lines, shown };
    }
  }
  return { lines: claims.length > 0 ? render([], 0) : [], shown: [] };
}
