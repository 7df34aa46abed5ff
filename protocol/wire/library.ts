// What the library and its search answer.
import * as z from "zod";
import { failureSchema } from "../base/errors.ts";
import { AUTHORS, CLAIM_STATUSES, CLAIM_TYPES, OUTCOMES, THEMES } from "../base/vocabulary.ts";
import { range } from "../facts/fields.ts";
import { shaken } from "./project.ts";

const entrySchema = z.object({
  id: z.string(),
  title: z.string(),
  updatedAt: z.string().describe("When its last message was said, if it has one."),
  overview: z.string(),
  turns: z.number(),
  claims: z.number(),
  refs: z.number().optional().describe("How much it says of other canvases' claims, if anything."),
  firstWords: z.string().optional().describe("How it starts, if it has no title."),
});

const openItemSchema = z.object({
  canvasId: z.string(),
  id: z.string(),
  type: z.enum(["question", "action"]),
  text: z.string(),
  owner: z.string().optional(),
  due: z.string().optional(),
  shaken,
});

const unreadable = z.array(z.string()).describe("One message for each file that cannot be opened.");

export const librarySchema = z.object({
  theme: z.enum(THEMES),
  canvases: z.array(entrySchema),
  unreadable,
  failures: z.array(failureSchema).optional().describe("The same, with their causes."),
  open: z.array(openItemSchema).optional().describe("The open questions and tasks."),
});

const passage = {
  id: z.string(),
  text: z.string(),
  at: z.string().describe("When it was said; for a canvas, its last message."),
};
const canvasFound = z.object({ kind: z.literal("canvas"), ...passage });
const claimFound = z.object({
  kind: z.literal("claim"),
  ...passage,
  type: z.enum(CLAIM_TYPES),
  status: z.enum(CLAIM_STATUSES),
  outcome: z.enum(OUTCOMES).optional(),
  author: z.enum(AUTHORS),
});
const messageFound = z.object({
  kind: z.enum(["turn", "reply"]),
  ...passage,
  number: z.number(),
  picked: z.boolean(),
  awaiting: z.boolean(),
  isOutdated: z.literal(true).optional().describe("All that it backs has fallen."),
});
const inCanvas = {
  canvasId: z.string(),
  canvasTitle: z.string(),
  isLeftOut: z.literal(true).optional().describe("Its canvas is left out of the project."),
  ranges: z.array(range).describe("Where `text` has the query's words."),
};
const successor = z
  .object({ ref: z.string(), text: z.string(), canvasId: z.string(), claimId: z.string() })
  .optional()
  .describe("What stands in its place now.");
const matchSchema = z.union([
  canvasFound.extend(inCanvas),
  claimFound.extend({ ...inCanvas, ref: z.string(), successor }),
  messageFound.extend({
    ...inCanvas,
    successor,
    sourceRanges: z
      .array(range)
      .describe("Where the whole message or reply has what `text` shows of the query."),
  }),
]);

export const searchResultSchema = z.object({
  matches: z.array(matchSchema),
  total: z.number(),
  isPartial: z.boolean().describe("No match has every word."),
  unreadable,
});

export type Library = z.infer<typeof librarySchema>;
export type LibraryEntry = z.infer<typeof entrySchema>;
export type OpenItem = z.infer<typeof openItemSchema>;
export type Found = z.infer<typeof canvasFound | typeof claimFound | typeof messageFound>;
export type Match = z.infer<typeof matchSchema>;
export type SearchResult = z.infer<typeof searchResultSchema>;
