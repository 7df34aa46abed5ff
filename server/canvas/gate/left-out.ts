import { clip, oneLine } from "../../../protocol/base/text.ts";
import { MASKED, type ExportFormat } from "../../../protocol/base/vocabulary.ts";
import { isHidden, type Claim } from "../../../protocol/graph/graph.ts";
import type { GateChange, LeftOut } from "../../../protocol/wire/sharing.ts";
import type { Views } from "./views.ts";

const SHOWN_CHARACTERS = 160;

/** What the gate keeps out of a shared export, for the user who is about to send one. */
export function leftOutOf({ forUser: whole, forOthers: shared, gate }: Views): LeftOut {
  const changes: GateChange[] = [];
  const compare = (
    kind: GateChange["kind"],
    before = "",
    after = "",
    turnNumber?: number,
  ): void => {
    if (before === after) return;
    const masked = gate.secrets.masked(before);
    const cause = masked === after ? "credential" : kind === "turn" ? "hidden" : "retelling";
    const from = cause === "credential" ? Math.max(0, after.indexOf(MASKED) - 40) : 0;
    const excerpt = (text: string): string =>
      clip(oneLine((from > 0 ? "…" : "") + text.slice(from)), SHOWN_CHARACTERS);
    changes.push({ kind, cause, turnNumber, before: excerpt(masked), after: excerpt(after) });
  };
  const compareClaims = (before: Claim, after: Claim): void => {
    compare("claim", before.text, after.text);
    compare("owner", before.owner, after.owner);
    for (const wording of before.earlierWordings)
      compare("earlierWording", wording, gate.prose(wording));
    const replyQuotes = [...after.proposals, ...after.reports];
    [...before.proposals, ...before.reports].forEach(({ quote, turnNumber }, index) =>
      compare("proposal", quote, replyQuotes[index]?.quote, turnNumber),
    );
  };

  const { title, overview, topics, claims, turns } = gate.graph;
  const shownClaims = whole.claims.filter((claim) => !isHidden(claim));
  const topicIds = new Set(shownClaims.flatMap((c) => [c.primaryTopicId, ...c.relatedTopicIds]));
  compare("title", whole.title, title);
  compare("overview", whole.overview, overview);
  whole.topics.forEach((topic, index) => {
    if (!topicIds.has(topic.id)) return;
    compare("topic", topic.title, topics[index]?.title);
    compare("topic", topic.question, topics[index]?.question);
  });
  whole.claims.forEach((claim, index) => {
    if (!isHidden(claim)) compareClaims(claim, claims[index] ?? claim);
  });
  whole.turns.forEach(({ picked, userText, number }, index) => {
    if (picked) compare("turn", userText, turns[index]?.userText, number);
  });

  return {
    turns: whole.turns.filter(({ picked, erased }) => !picked && !erased).length,
    hiddenClaims: whole.claims.length - shared.claims.length,
    retellings: changes.filter(({ cause }) => cause === "retelling").length,
    replies: whole.turns.filter(({ reply }) => reply).length,
    credentials: changes.filter(
      (each) => each.cause === "credential" || each.after.includes(MASKED),
    ).length,
    changes,
  };
}

/** For whoever exports with no preview. */
export function credentialNote(views: Views, format: ExportFormat): string | undefined {
  if (!views.gate.secrets.holdsAny) return undefined;
  if (format === "json")
    return "The canvas holds what looks like a key, token or password, and json does not mask it.";
  return leftOutOf(views).credentials > 0
    ? "What looks like a key, token or password is masked in the export."
    : undefined;
}
