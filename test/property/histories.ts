// Random histories over a few ids, so that merges, rewordings and reversals collide often.
import fc from "fast-check";
import { CanvasError } from "../../protocol/base/errors.ts";
import {
  AI_PICKS,
  CLAIM_TYPES,
  OUTCOMES,
  RELATION_TYPES,
  SETTABLE_STATUSES,
} from "../../protocol/base/vocabulary.ts";
import { mendsOf, undoMend } from "../../protocol/facts/mends.ts";
import { History } from "../support/history.ts";

const PARTS = [0, 1, 2];
const letters = (number) => [...String(number)].map((digit) => "bcdfghjklm"[digit]).join("");

/** The words that one turn says and no other does, so that any text can be traced to its turn. */
export const wordsOf = (turnId) =>
  PARTS.map((part) => `zq${letters(turnId.slice(1))}o${letters(part)}x`);

/** The word that one turn's reply says first. */
export const replyWordOf = (turnId) => `zr${letters(turnId.slice(1))}ox`;

// `§n` becomes the turn's own word n, and `¶` a word of another turn, which the model retells.
// `®` is the word of that other turn's reply.
const own = fc.constantFrom(...PARTS.map((part) => `§${part}`));
const CLAIM_IDS = ["a", "b", "c", "d"];
const claimId = fc.constantFrom(...CLAIM_IDS);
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
const replyQuote = fc.constantFrom("®", "®", "Try ®", "¶", "as you said", "never said");
const owner = fc.constantFrom("Team §0", "Team §2", "Team ¶", "Ops");
const due = fc.constantFrom("2027-01-04", "2027-02-28", "2027-02-30", "soon");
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
    replyQuote: fc.oneof(fc.constant(null), fc.constant(null), replyQuote),
  }),
  operation(2, "upsert_claim", { id: claimId, text, primaryTopicId: topicId, replyQuote }),
  operation(2, "upsert_claim", {
    id: claimId,
    text: sometimes(text),
    type: fc.constantFrom("action", "action", null),
    primaryTopicId: topicId,
    owner: fc.option(owner),
    due: fc.option(due),
    sourceQuote,
  }),
  operation(1, "set_status", { claimId, status: fc.constant("done"), replyQuote }),
  operation(1, "upsert_topic", { id: topicId, title: text, question: sometimes(text) }),
  operation(3, "link", {
    fromId: claimId,
    toId: fc.oneof(claimId, claimId, topicId),
    type: fc.oneof(
      fc.constantFrom(...RELATION_TYPES),
      fc.constantFrom("supersedes", "answers", "part_of"),
    ),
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

/** The assistant's answer takes two operations, which chance alone seldom pairs. */
const answer = fc
  .tuple(fc.oneof(claimId, fc.constant("unquoted")), claimId, topicId, text, replyQuote)
  .map(([id, toId, primaryTopicId, text, replyQuote]) => [
    { op: "upsert_claim", id, text, primaryTopicId, replyQuote },
    { op: "link", fromId: id, toId, type: "answers" },
  ]);

/** Nor does it often hang an option under a question, give it a reason and settle it. */
const weighing = fc
  .record({
    ids: fc.shuffledSubarray(CLAIM_IDS, { minLength: 3, maxLength: 3 }),
    primaryTopicId: topicId,
    texts: fc.tuple(text, text, text),
    sourceQuote,
    replyQuote: sometimes(replyQuote),
    side: fc.constantFrom("supports", "opposes", "opposes"),
    outcome: fc.constantFrom(...OUTCOMES, "chosen", "rejected"),
    reasonFalls: fc.constantFrom(true, false, false),
  })
  .map(({ ids, primaryTopicId, texts, sourceQuote, replyQuote, side, outcome, reasonFalls }) => {
    const [option, question, reason] = ids;
    const link = (fromId, type, toId) => ({ op: "link", fromId, type, toId, sourceQuote });
    const settlements = {
      open: [],
      chosen: [link(option, "answers", question)],
    };
    return [
      ...[{ type: "option", replyQuote }, { type: "question" }, { type: "fact" }].map(
        (fields, index) => ({
          op: "upsert_claim",
          id: ids[index],
          text: `${texts[index]} ${fields.type}`,
          primaryTopicId,
          sourceQuote,
          ...fields,
        }),
      ),
      link(option, "option_for", question),
      link(reason, side, option),
      ...(settlements[outcome] ?? [
        { op: "set_status", claimId: option, status: outcome, sourceQuote },
      ]),
      ...(reasonFalls
        ? [{ op: "set_status", claimId: reason, status: "retracted", sourceQuote }]
        : []),
    ];
  });

const turnIndex = fc.nat(30);
const step = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });
const syncFields = {
  aiPick: fc.constantFrom(...AI_PICKS, "picked", "picked", "picked"),
  settles: sometimes(turnIndex),
  retells: turnIndex,
  replies: fc.constantFrom(true, true, true, false),
  operations: fc
    .tuple(
      fc.oneof({ weight: 6, arbitrary: fc.constant([]) }, weighing),
      fc.array(operations, { maxLength: 6 }),
      fc.oneof({ weight: 5, arbitrary: fc.constant([]) }, answer),
    )
    .map((lists) => lists.flat()),
};

export const syncStep = fc.oneof(
  { weight: 5, arbitrary: step("sync", syncFields) },
  step("sync", { ...syncFields, amends: turnIndex }),
);
const anyStep = fc.oneof(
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
);
export const steps = fc.array(anyStep, { minLength: 1, maxLength: 25, size: "max" });

const claimType = fc.constantFrom(...CLAIM_TYPES);
const turnId = fc.constantFrom("t1", "t2", "t3", "t4");
const pastChanges = [
  operation(2, "split_claim", { claimId, sourceQuote }),
  operation(1, "set_type", { claimId, type: claimType, sourceQuote }),
];
export const mendStep = step("mend", {
  // Few of them fit any one canvas, so the first that does is taken.
  tries: fc.array(
    fc.oneof(
      ...pastChanges,
      operation(1, "set_status", { claimId, status: fc.constantFrom(...SETTABLE_STATUSES) }),
      operation(1, "link", { fromId: claimId, toId: claimId, type: fc.constant("answers") }),
      operation(1, "unlink", { fromId: claimId, toId: claimId }),
      operation(1, "move_claim", { claimId, primaryTopicId: topicId }),
      operation(1, "merge_claims", { sourceId: claimId, targetId: claimId }),
      operation(1, "merge_topics", { sourceId: topicId, targetId: topicId }),
      operation(2, "detach_quote", { claimId, turnId, ofReply: fc.boolean() }),
      operation(2, "detach_quote", { claimId, turnId, splitsOff: fc.constant(true) }),
      operation(2, "set_wording", { claimId, turnId }),
    ),
    { minLength: 4, maxLength: 4 },
  ),
});
export const eraseStep = step("erase", {
  turnIndex,
  part: fc.option(fc.constantFrom(...PARTS), { freq: 2 }),
});
export const refilingStep = step("sync", {
  ...syncFields,
  amends: sometimes(turnIndex),
  operations: fc.array(fc.oneof(...pastChanges, operations), { maxLength: 4 }),
});
/** Chance seldom splits the very id that a merge swallowed. */
const mergeAndSplit = fc
  .tuple(fc.shuffledSubarray(CLAIM_IDS, { minLength: 2, maxLength: 2 }), syncStep, fc.boolean())
  .map(([[sourceId, targetId], sync, byUser]) => {
    const saying = (...operations) => ({ ...sync, amends: null, aiPick: "picked", operations });
    const claim = (id, quote) => ({ op: "upsert_claim", id, text: quote, sourceQuote: quote });
    const split = { op: "split_claim", claimId: sourceId, sourceQuote: "§0" };
    const merge = { op: "merge_claims", sourceId, targetId, sourceQuote: "§0" };
    return [
      saying(claim(sourceId, "§0"), claim(targetId, "§1"), merge),
      byUser ? { kind: "mend", tries: [split] } : saying(split),
    ];
  });
const mendedStep = fc.oneof(
  { weight: 10, arbitrary: anyStep },
  { weight: 2, arbitrary: refilingStep },
  { weight: 5, arbitrary: mendStep },
  { weight: 2, arbitrary: step("undo", { index: fc.nat(1) }) },
  eraseStep,
);
/** Histories in which the user also mends and erases, and the model splits merges. */
export const mendedSteps = fc
  .array(fc.oneof({ weight: 15, arbitrary: mendedStep }, mergeAndSplit), {
    minLength: 1,
    maxLength: 20,
    size: "max",
  })
  .map((list) => list.flat());

/** Returns the id of the mend that was made, if any was. */
export function tryMends(history, { tries }) {
  for (const fields of tries) {
    try {
      return history.mend(fields);
    } catch (error) {
      if (!(error instanceof CanvasError)) throw error;
    }
  }
}

/** A turn, or one of its words in capitals. */
export function targetOf({ turns }, { turnIndex, part }) {
  const turnId = turns[turnIndex % turns.length].id;
  return part === null ? { turnId } : { text: wordsOf(turnId)[part].toUpperCase() };
}

export function playStep(history, step) {
  const { turns } = history.session;
  const turnAt = (index) => turns[(index ?? NaN) % turns.length]?.id;
  if (step.kind === "mark") history.mark(step.claimId, step.mark);
  if (step.kind === "pick" && turns.length > 0) history.pick(turnAt(step.turnIndex), step.picked);
  if (step.kind === "mend") tryMends(history, step);
  const undone = step.kind === "undo" && mendsOf(history.session)[step.index];
  if (undone) history.edit(undoMend(undone.id));
  if (step.kind === "erase" && turns.length > 0) history.erase(targetOf(history.session, step));
  if (step.kind !== "sync") return;
  const turnId = turnAt(step.amends) ?? `t${turns.length + 1}`;
  const call = {
    userText: "§0, it’s §1 本地 😀 and §2.",
    turnId: turnAt(step.amends),
    reply: step.replies ? `Try **${replyWordOf(turnId)}** on §0. Mind ¶, as you said.` : undefined,
    aiPick: step.aiPick,
    summary: "§0 after ¶",
    overview: step.retells % 2 ? "§1 after ¶" : undefined,
    conceptOperations: step.operations,
    candidateUpdates:
      step.settles === null ? [] : [{ turnId: turnAt(step.settles), aiPick: "picked" }],
  };
  if (turns.some(({ id, erased }) => erased && id === turnId)) return;
  const words = wordsOf(turnId);
  const retold = wordsOf(turnAt(step.retells) ?? "t1")[step.retells % PARTS.length];
  const filled = JSON.stringify(call)
    .replace(/§(\d)|¶/g, (_, part) => words[part] ?? retold)
    .replaceAll("®", replyWordOf(turnAt(step.retells) ?? "t1"));
  history.sync(JSON.parse(filled));
}

/** With one seed the properties draw the same steps, and playing them is most of their time. */
const played = new Map();

/** Returns the history, and its session after every step. */
export function play(playedSteps) {
  const key = JSON.stringify(playedSteps);
  const history = new History();
  if (!played.has(key)) {
    const start = history.session;
    played.set(key, [
      start,
      ...playedSteps.map((step) => (playStep(history, step), history.session)),
    ]);
  }
  const states = played.get(key);
  history.session = states.at(-1);
  return { history, states };
}

export const SETTINGS = {
  seed: Number(process.env.SEED ?? 20_261),
  numRuns: Number(process.env.RUNS ?? 300),
};

export function forAll(...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), SETTINGS);
}
