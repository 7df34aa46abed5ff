// The turns that nobody has mapped yet, a page at a time, short enough to be read and mapped in one go.
import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { clip, isLongerThan } from "../../protocol/base/text.ts";
import { isTakenOut } from "../../protocol/facts/picks.ts";
import type { Graph, TurnView } from "../../protocol/graph/graph.ts";
import { bytesOf } from "./fit.ts";
import { mannerOf } from "./lines.ts";
import { tokensIn } from "./tokens.ts";

export const TURNS_A_PAGE = 15;
/** Codex cuts a reply at about 10,000 tokens. */
const PAGE_BYTES = 26_000;
const REPLY_CHARACTERS = [2_400, 1_600, 1_100, 750, 500, 330, 220, 140, 90];
/** What a page of long replies comes to. */
const USUAL_CHARACTERS = 1_100;
const SHORTEST_LINE = 60;

function awaitingTurns({ turns }: Graph): TurnView[] {
  return turns.filter((turn) => turn.awaiting && !isTakenOut(turn));
}

export function describeAwaiting(
  graph: Graph,
  page: number,
  currentTurnId: string | undefined,
): string {
  const awaiting = awaitingTurns(graph).filter(({ id }) => id !== currentTurnId);
  if (awaiting.length === 0) return "No turn awaits mapping.";
  const pages = Math.ceil(awaiting.length / TURNS_A_PAGE);
  const turns =
    Number.isInteger(page) && page > 0
      ? awaiting.slice((page - 1) * TURNS_A_PAGE, page * TURNS_A_PAGE)
      : [];
  if (turns.length === 0) throw new CanvasError("bad_request", `page must be from 1 to ${pages}.`);

  const heading = [
    `${awaiting.length} turns await mapping; here are ${turns.length}${pages > 1 ? ` (page ${page} of ${pages})` : ""}.`,
    `Map them in one vibe_canvas_sync_turn call of at most ${LIMITS.operationsPerCall} lines: in notes, \`@${turns[0]?.id} picked\` (or candidate, ignored) for each, and below it that turn's lines.`,
    "A quote comes from that turn's own user text, and a proposed one from its reply or an earlier one.",
    "… marks what is left out; vibe_canvas_get with turnId reads a turn whole.",
    ...(pages > 1 ? ["Once these are mapped, the same call gives the next."] : []),
  ].join(" ");
  const lines = fittingPage((characters) => turns.flatMap((turn) => turnLines(turn, characters)));
  return [heading, ...lines].join("\n");
}

/** The page with the longest replies that fit. */
export function fittingPage(linesAt: (replyCharacters: number) => string[]): string[] {
  let lines: string[] = [];
  for (const characters of REPLY_CHARACTERS) {
    lines = linesAt(characters);
    if (bytesOf(lines) <= PAGE_BYTES) break;
  }
  return lines;
}

export function turnLines(turn: TurnView, characters: number, address = turn.id): string[] {
  return [
    `\n@${address} user${mannerOf(turn)}: ${shortened(turn.userText, 2 * characters)}`,
    ...(turn.reply ? [`reply: ${shortened(turn.reply, characters)}`] : []),
  ];
}

export function tokensToRead(turn: TurnView): number {
  return tokensIn(turnLines(turn, USUAL_CHARACTERS).join("\n"));
}

/**
 * Keeps the start of every line if it can, since a list of options is what a user points at; else both ends.
 * The first and last lines stay whole, since that is where one writes around a paste.
 */
function shortened(text: string, characters: number): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  const whole = lines.join("\n");
  if (!isLongerThan(whole, characters)) return whole;
  if (lines.length > 3) {
    for (let each = characters / 2; each >= SHORTEST_LINE; each *= 0.8) {
      const roomAt = (index: number): number =>
        index === 0 || index === lines.length - 1 ? Math.max(each, characters / 4) : each;
      const length = lines.reduce(
        (sum, line, at) => sum + Math.min(line.length, roomAt(at)) + 1,
        0,
      );
      if (length <= characters)
        return lines.map((line, at) => clip(line, Math.floor(roomAt(at)))).join("\n");
    }
  }
  const tail = [...whole.slice(-characters)].slice(-Math.floor(characters / 3)).join("");
  return `${clip(whole, Math.floor((characters * 2) / 3))}${tail.replace(/^\S{0,20}(?=\s)/, "")}`;
}
