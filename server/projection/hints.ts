// What a sync may have left untidy. The model gets one hint at most, and each only once.
import { clip, oneLine } from "../../protocol/base/text.ts";
import { changesStatus, hasFallen } from "../../protocol/base/vocabulary.ts";
import type { Operation } from "../../protocol/facts/session.ts";
import { isDecision } from "../../protocol/graph/decisions.ts";
import {
  byRecency,
  claimsIn,
  isHidden,
  type Claim,
  type Graph,
} from "../../protocol/graph/graph.ts";
import { shownConflicts } from "../../protocol/graph/where-we-stand.ts";
import { digest } from "../base/digest.ts";
import { wordsOf } from "../base/words.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { isContentWord } from "../canvas/gate/phrases.ts";
import { viewsOf, type Views } from "../canvas/gate/views.ts";
import type { SyncOutcome } from "../canvas/intake/turn-syncs.ts";
import { termOf } from "../search/terms.ts";
import { hintsFile } from "../store/side-files.ts";

const LARGE_TOPIC = 15;
const REMEMBERED_HINTS = 500;

interface Hint {
  /** The same for two hints that ask the same. */
  subject: string;
  text: string;
}

export async function hintAfter(
  canvas: Canvas,
  { session, added, turnId = "" }: SyncOutcome,
): Promise<string | undefined> {
  const views = viewsOf(canvas, session);
  const file = hintsFile(canvas.folder, canvas.id);
  let given: string[] | undefined;
  const isNew = (subject: string): boolean =>
    !(given ??= file.read() ?? []).includes(digest(subject));
  const hint =
    conflictHint(views, added, isNew) ??
    decisionHint(views, added, turnId, isNew) ??
    topicHint(views, added, isNew);
  if (hint)
    await file.writeIfPossible([...(given ?? []), digest(hint.subject)].slice(-REMEMBERED_HINTS));
  return hint?.text;
}

type IsNew = (subject: string) => boolean;

function conflictHint(views: Views, added: Operation[], isNew: IsNew): Hint | undefined {
  const ids = added.flatMap((each) =>
    each.op === "upsert_claim" && each.rewords ? views.claimIdOf(each.id) : [],
  );
  if (ids.length === 0) return undefined;
  return shownConflicts(views.forUser)
    .filter((sides) => sides.some(({ id }) => ids.includes(id)))
    .map(([a, b]) => ({
      subject: JSON.stringify([a.id, a.text, b.id, b.text]),
      text: `Does the conflict still hold after this correction? If not: ${a.id} unlink ${b.id}`,
    }))
    .find(({ subject }) => isNew(subject));
}

function decisionHint(
  views: Views,
  added: Operation[],
  turnId: string,
  isNew: IsNew,
): Hint | undefined {
  const ids = added.flatMap((each) => {
    if (each.op === "link" && each.type === "answers" && !each.reported) return each.fromId;
    return each.op === "upsert_claim" && each.type === "decision" && !each.keepsType ? each.id : [];
  });
  if (ids.length === 0) return undefined;
  const graph = views.forModel;
  const decisions = ids
    .flatMap((id) => graph.lookup.claims.get(views.claimIdOf(id) ?? id) ?? [])
    .filter(
      (claim) =>
        isDecision(claim) && stands(claim) && claim.evidence.some((each) => each.turnId === turnId),
    );
  for (const decision of decisions) {
    const settled = settledBy(decision, graph, turnId).find(({ id }) => isNew(`settle ${id}`));
    if (!settled) continue;
    const link = `${decision.id} ${settled.type === "question" ? "answers" : "supersedes"} ${settled.id}`;
    return {
      subject: `settle ${settled.id}`,
      text: `Only if this decision ${settled.type === "question" ? "answers" : "replaces"} "${oneLine(clip(settled.text, 80))}", send: ${link}`,
    };
  }
  return undefined;
}

/** Open questions and older decisions that it is not linked to, those with more of its words first. */
function settledBy(decision: Claim, graph: Graph, turnId: string): Claim[] {
  const linked = graph.lookup.relationsByEnd.get(decision.id) ?? [];
  const linkedIds = new Set(linked.flatMap(({ fromId, toId }) => [fromId, toId]));
  const terms = new Set(termsOf(decision.text));
  // One that has settled something already needs more than its topic to suggest another.
  const nearness = linked.some(({ fromId, type }) => fromId === decision.id && changesStatus(type))
    ? 1
    : 2;
  const isUnsettled = (claim: Claim): boolean =>
    (claim.type === "question" || isDecision(claim)) &&
    claim.status === "active" &&
    !isHidden(claim) &&
    !linkedIds.has(claim.id) &&
    claim.evidence.every((each) => each.turnId !== turnId) &&
    claim !== decision;
  return byRecency(graph.claims.filter(isUnsettled))
    .map((claim) => {
      const shared = termsOf(claim.text).filter((term) => terms.has(term)).length;
      const isNear = claim.primaryTopicId === decision.primaryTopicId;
      return {
        claim,
        score: shared + (isNear ? nearness : 0) + (claim.type === "question" ? 0.5 : 0),
      };
    })
    .filter(({ score }) => score >= 2)
    .sort((a, b) => b.score - a.score)
    .slice(0, 2)
    .map(({ claim }) => claim);
}

function topicHint(views: Views, added: Operation[], isNew: IsNew): Hint | undefined {
  const grown = new Set(
    added.flatMap((each) =>
      each.op === "upsert_claim" && !each.keepsType ? each.primaryTopicId : [],
    ),
  );
  for (const id of grown) {
    const subject = `split ${id}`;
    if (views.claimCountIn(id) <= LARGE_TOPIC || !isNew(subject)) continue;
    const topic = views.forUser.lookup.topics.get(id);
    const count = topic ? claimsIn(views.forUser, topic).filter(stands).length : 0;
    if (count > LARGE_TOPIC)
      return {
        subject,
        text: `Topic ${id} has ${count} claims. If it holds two subjects, move one to a topic of its own.`,
      };
  }
  return undefined;
}

function stands(claim: Claim): boolean {
  return !hasFallen(claim) && !isHidden(claim);
}

function termsOf(text: string): string[] {
  return [...new Set(wordsOf(text, { onlyPairs: true }).filter(isContentWord).map(termOf))];
}
