import fc from "fast-check";
import { expect, test } from "vitest";
import { oneLine } from "../../protocol/base/text.ts";
import { CLAIM_TYPES, RELATION_TYPES, SETTABLE_STATUSES } from "../../protocol/base/vocabulary.ts";
import { blocksOf } from "../../protocol/operations/notes/blocks.ts";
import { readLine } from "../../protocol/operations/read-line.ts";
import { History } from "../support/history.ts";
import { saying } from "../support/operations.ts";
import { printNotes } from "../support/print-notes.ts";
import { forAll } from "./histories.ts";

const KEYWORDS = [
  ...CLAIM_TYPES,
  ...RELATION_TYPES,
  ...SETTABLE_STATUSES,
  "into",
  "to",
  "also",
  "unlink",
  "proposed",
  "reported",
  "becomes",
  "split",
];
const SIGNS = [...'#@|｜:："\\`…,-', " | ", "本地", "😀", "a", "b", " ", " "];
const made = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((each) => each.join(""));
const text = made(...SIGNS, ...KEYWORDS)
  .map(oneLine)
  .filter(Boolean);
const id = fc.oneof(fc.constantFrom("a", "b-2", "done", "fact", "also", "to"), text);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const ids = optional(fc.array(id, { minLength: 1, maxLength: 2 }));
const operation = (op, fields) => fc.record({ op: fc.constant(op), ...fields });

const operations = fc.oneof(
  operation("upsert_domain", { id, title: text }),
  operation("upsert_topic", { id, title: text, question: optional(text), domainId: optional(id) }),
  operation("upsert_claim", {
    id,
    text,
    type: fc.constantFrom(...CLAIM_TYPES),
    underTopicId: id,
    relatedTopicIds: ids,
    sourceQuote: optional(text),
    owner: optional(id),
    due: optional(fc.constant("2027-01-31")),
  }),
  operation("upsert_claim", { id, sourceQuote: text }),
  operation("upsert_claim", { id, replyQuote: text }),
  operation("link", {
    fromId: id,
    type: fc.constantFrom(...RELATION_TYPES),
    toId: id,
    sourceQuote: optional(text),
  }),
  operation("unlink", { fromId: id, toId: id }),
  operation("merge_claims", { sourceId: id, targetId: id, sourceQuote: optional(text) }),
  operation("merge_topics", { sourceId: id, targetId: id, sourceQuote: optional(text) }),
  operation("move_claim", {
    claimId: id,
    primaryTopicId: id,
    relatedTopicIds: ids,
    sourceQuote: optional(text),
  }),
  operation("split_claim", { claimId: id, sourceQuote: optional(text) }),
  operation("set_type", {
    claimId: id,
    type: fc.constantFrom(...CLAIM_TYPES),
    sourceQuote: optional(text),
  }),
  operation("set_status", {
    claimId: id,
    status: fc.constantFrom(...SETTABLE_STATUSES),
    sourceQuote: optional(text),
  }),
  operation("set_status", { claimId: id, status: fc.constant("done"), replyQuote: text }),
);

test("printed operations parse back into themselves", () => {
  forAll(fc.array(operations, { maxLength: 8 }), (sent) => {
    const setting = { isKnownId: () => false, wasSaid: () => false };
    const [{ lines }, ...blocks] = blocksOf(printNotes(sent));
    expect([lines.flatMap((line) => readLine(line, setting).operations), blocks]).toEqual([
      sent,
      [],
    ]);
  });
});

test("no notes, however garbled, throw or lose the turn", () => {
  const line = fc.oneof(
    made(...SIGNS, ...KEYWORDS.map((word) => ` ${word} `), "@t1 ", "```"),
    fc.string({ unit: "binary" }),
  );
  forAll(
    fc.oneof(
      fc.array(line).map((lines) => lines.join("\n")),
      fc.array(line),
      fc.jsonValue(),
    ),
    (notes) => {
      const history = new History([saying("a", "First")]);
      history.sync({ userText: "a | b 本地", notes });
      expect(history.graph.turns[1]).toMatchObject({ userText: "a | b 本地", picked: true });
    },
  );
});
