// Random histories over a few ids, so that merges, rewordings and reversals collide often.
import fc from "fast-check";
import {
  AI_PICKS,
  CLAIM_TYPES,
  RELATION_TYPES,
  SETTABLE_STATUSES,
} from "../../protocol/vocabulary.ts";
import { History } from "../support/history.ts";

const PARTS = [0, 1, 2];
const letters = (number) => [...String(number)].map((digit) => "bcdfghjklm"[digit]).join("");

/** The words that one turn says and no other does, so that any text can be traced to its turn. */
export const wordsOf = (turnId) =>
  PARTS.map((part) => `zq${letters(turnId.slice(1))}o${letters(part)}x`);

// `§n` becomes the turn's own word n, and `¶` a word of another turn, which the model retells.
const own = fc.constantFrom(...PARTS.map((part) => `§${part}`));
const claimId = fc.constantFrom("a", "b", "c", "d");
const topicId = fc.constantFrom("x", "y", "a");
const sourceQuote = fc.oneof(
  { weight: 5, arbitrary: own },
  fc.constantFrom("it's", "本地", "never said", undefined),
);
const text = fc.oneof(
  own.map((word) => `About ${word}`),
  fc.constantFrom("After ¶", "Shared.", "shared"),
);
const sometimes = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const operation = (weight, op, fields) => ({
  weight,
  arbitrary: fc.record({ op: fc.constant(op), ...fields }),
});

const operations = fc.oneof(
  operation(8, "upsert_claim", {
    id: claimId,
    text: fc.option(text, { freq: 3 }),
    type: sometimes(fc.constantFrom(...CLAIM_TYPES)),
    primaryTopicId: fc.option(topicId),
    relatedTopicIds: fc.array(topicId, { maxLength: 1 }),
    sourceQuote,
  }),
  operation(1, "upsert_topic", { id: topicId, title: text, question: sometimes(text) }),
  operation(3, "link", {
    fromId: claimId,
    toId: fc.oneof(claimId, claimId, topicId),
    type: fc.oneof(fc.constantFrom(...RELATION_TYPES), fc.constantFrom("supersedes", "answers")),
    sourceQuote: sometimes(sourceQuote),
  }),
  operation(1, "unlink", { fromId: claimId, toId: claimId }),
  operation(2, "merge_claims", { sourceId: claimId, targetId: claimId }),
  operation(1, "merge_topics", { sourceId: topicId, targetId: topicId }),
  operation(1, "move_claim", { claimId, primaryTopicId: topicId }),
  operation(2, "set_status", {
    claimId,
    status: fc.constantFrom(...SETTABLE_STATUSES),
    sourceQuote,
  }),
);

const turnIndex = fc.nat(30);
const step = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
const syncFields = {
  aiPick: fc.constantFrom(...AI_PICKS, "picked", "picked", "picked"),
  settles: sometimes(turnIndex),
  retells: turnIndex,
  operations: fc.array(operations, { maxLength: 6 }),
};

export const syncStep = fc.oneof(
  { weight: 5, arbitrary: step("sync", syncFields) },
  step("sync", { ...syncFields, amends: turnIndex }),
);
export const steps = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: syncStep },
    {
      weight: 2,
      arbitrary: step("pick", { turnIndex, picked: fc.constantFrom(true, false, false, null) }),
    },
    {
      weight: 2,
      arbitrary: step("mark", {
        claimId,
        mark: fc.constantFrom("pinned", "hidden", "hidden", null),
      }),
    },
  ),
  { minLength: 1, maxLength: 25, size: "max" },
);

export function playStep(history, step) {
  const { turns } = history.session;
  const turnAt = (index) => turns[(index ?? NaN) % turns.length]?.id;
  if (step.kind === "mark") history.mark(step.claimId, step.mark);
  if (step.kind === "pick" && turns.length > 0) history.pick(turnAt(step.turnIndex), step.picked);
  if (step.kind !== "sync") return;
  const call = {
    userText: "§0, it’s §1 本地 😀 and §2.",
    turnId: turnAt(step.amends),
    aiPick: step.aiPick,
    summary: "§0 after ¶",
    overview: step.retells % 2 ? "§1 after ¶" : undefined,
    conceptOperations: step.operations,
    candidateUpdates:
      step.settles === null ? [] : [{ turnId: turnAt(step.settles), aiPick: "picked" }],
  };
  const words = wordsOf(call.turnId ?? `t${turns.length + 1}`);
  const retold = wordsOf(turnAt(step.retells) ?? "t1")[step.retells % PARTS.length];
  history.sync(
    JSON.parse(JSON.stringify(call).replace(/§(\d)|¶/g, (_, part) => words[part] ?? retold)),
  );
}

/** Returns the history, and its session after every step. */
export function play(playedSteps) {
  const history = new History();
  const states = [history.session];
  for (const step of playedSteps) {
    playStep(history, step);
    states.push(history.session);
  }
  return { history, states };
}

export const SETTINGS = {
  seed: Number(process.env.SEED ?? 20_261),
  numRuns: Number(process.env.RUNS ?? 300),
};

export function forAll(...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), SETTINGS);
}
