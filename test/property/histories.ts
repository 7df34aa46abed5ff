// Random histories over a few ids, so that merges, rewordings and reversals collide often.
import fc from "fast-check";
import {
  AI_PICKS,
  CLAIM_TYPES,
  RELATION_TYPES,
  SETTABLE_STATUSES,
} from "../../protocol/vocabulary.ts";
import { History } from "../support/history.ts";

const claimId = fc.constantFrom("a", "b", "c", "d", "e");
const topicId = fc.constantFrom("x", "y", "z");
const WORDS = ["alpha", "it’s", "本地", "😀", "delta"];
const sourceQuote = fc.constantFrom(...WORDS, "it's", "never said", undefined);
// `§` becomes a mark of the turn, so that any text can be traced to the turn that wrote it.
const text = fc.constantFrom("§ one", "§ two", "Shared.", "shared");
const operation = (op, fields) => fc.record({ op: fc.constant(op), ...fields });

const operations = fc.oneof(
  {
    weight: 5,
    arbitrary: operation("upsert_claim", {
      id: claimId,
      text: fc.option(text, { freq: 3 }),
      type: fc.constantFrom(...CLAIM_TYPES),
      primaryTopicId: fc.option(topicId),
      relatedTopicIds: fc.array(topicId, { maxLength: 1 }),
      sourceQuote,
    }),
  },
  operation("upsert_topic", { id: topicId, title: text, question: fc.constant("§ why") }),
  {
    weight: 2,
    arbitrary: operation("link", {
      fromId: claimId,
      toId: claimId,
      type: fc.constantFrom(...RELATION_TYPES, "supersedes", "supersedes"),
    }),
  },
  operation("unlink", { fromId: claimId, toId: claimId }),
  operation("merge_claims", { sourceId: claimId, targetId: claimId }),
  operation("merge_topics", { sourceId: topicId, targetId: topicId }),
  operation("move_claim", { claimId, primaryTopicId: topicId }),
  operation("set_status", { claimId, status: fc.constantFrom(...SETTABLE_STATUSES), sourceQuote }),
);

const turnIndex = fc.nat(30);
const sync = fc.record({
  kind: fc.constant("sync"),
  amends: fc.option(turnIndex, { freq: 1 }),
  aiPick: fc.constantFrom(...AI_PICKS, "picked", "picked"),
  settles: fc.option(turnIndex, { freq: 2 }),
  operations: fc.array(operations, { maxLength: 6 }),
});
const amendment = fc.tuple(sync, turnIndex).map(([step, amends]) => ({ ...step, amends }));
const pick = fc.record({
  kind: fc.constant("pick"),
  turnIndex,
  picked: fc.constantFrom(true, false, null),
});
const mark = fc.record({
  kind: fc.constant("mark"),
  claimId,
  mark: fc.constantFrom("pinned", "hidden", null),
});

export const steps = fc.array(
  fc.oneof({ weight: 8, arbitrary: sync }, { weight: 3, arbitrary: pick }, amendment, mark),
  { minLength: 1, maxLength: 25, size: "max" },
);

export const markOf = (turnId) => `¦${turnId}¦`;

/** Returns the history, and its session after every step. */
export function play(playedSteps) {
  const history = new History();
  const states = [history.session];
  for (const step of playedSteps) {
    const { turns } = history.session;
    const turnAt = (index) => (index === null ? undefined : turns[index % turns.length]?.id);
    if (step.kind === "mark") history.mark(step.claimId, step.mark);
    if (step.kind === "pick" && turns.length > 0) history.pick(turnAt(step.turnIndex), step.picked);
    if (step.kind === "sync") {
      const call = {
        userText: `§ says ${WORDS.join(" ")} ${history.session.revision}`,
        turnId: turnAt(step.amends),
        aiPick: step.aiPick,
        summary: "§ summary",
        overview: "§ overview",
        conceptOperations: step.operations,
        candidateUpdates: [{ turnId: turnAt(step.settles), aiPick: "picked" }],
      };
      const turnMark = markOf(call.turnId ?? `t${turns.length + 1}`);
      history.sync(JSON.parse(JSON.stringify(call).replaceAll("§", turnMark)));
    }
    states.push(history.session);
  }
  return { history, states };
}

const SEED = Number(process.env.SEED ?? 20_261);

export function forAll(...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), {
    seed: SEED,
    numRuns: Number(process.env.RUNS ?? 300),
  });
}
