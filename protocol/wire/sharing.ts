// What the user is shown before something leaves a canvas, or is erased from it.
import * as z from "zod";

const gateChangeSchema = z.object({
  kind: z.enum([
    "title",
    "overview",
    "topic",
    "claim",
    "owner",
    "earlierWording",
    "proposal",
    "turn",
  ]),
  cause: z.enum(["retelling", "hidden", "credential"]),
  turnNumber: z.number().optional(),
  before: z.string().describe("An excerpt, with credentials masked."),
  after: z.string().describe("Empty if it is left out."),
});

export const leftOutSchema = z.object({
  turns: z.number().describe("Turns that are not picked."),
  hiddenClaims: z.number(),
  retellings: z
    .number()
    .describe("Pieces of the assistant's prose that retell what was taken out."),
  replies: z.number().describe("Of these only proposals leave."),
  credentials: z.number().describe("Texts in which a key, token or password is masked."),
  changes: z.array(gateChangeSchema),
});

export const erasureRequestSchema = z.object({
  turnId: z.string().optional(),
  text: z.string().optional(),
  credentialsOf: z.string().optional().describe("A turn, of which only the credentials go."),
  words: z.array(z.string()).optional().describe("Texts to erase along with the turn."),
  everywhere: z.boolean().optional().describe("Also in the `canvases` and `records` that hold it."),
  dryRun: z.boolean().optional(),
  seen: z.string().optional().describe("From a dry run. If more would go by now, it is refused."),
});

const placeSchema = z.object({
  kind: z.enum(["message", "reply", "wrapper", "wording", "owner", "date", "name", "remark", "id"]),
  turnId: z.string().optional(),
  turnNumber: z.number().optional(),
  before: z.string(),
  text: z.string().describe("What goes. A long one is shortened here."),
  after: z.string(),
});

const extent = {
  places: z.number(),
  files: z.number(),
  paths: z.array(z.string()).describe("The saved exports and backups that are deleted."),
};

export const erasureSchema = z.object({
  revision: z.number(),
  ...extent,
  canvases: z
    .array(
      z.object({ id: z.string(), title: z.string(), turnId: z.string().optional(), ...extent }),
    )
    .describe("The workspace's others that hold it. Named only with the library's `?key=`."),
  unnamedCanvases: z.number().describe("How many hold it, without that key."),
  records: z.array(z.string()).describe("The decision records in which our part holds it."),
  otherPaths: z.array(z.string()).describe("Files that hold it, and are no canvas's to delete."),
  contexts: z.array(placeSchema).optional().describe("In a dry run: the first 500 places."),
  remaining: z
    .array(z.object({ word: z.string(), places: z.array(placeSchema) }))
    .optional()
    .describe("In a dry run of a turn: its rare words that stay elsewhere."),
  inLongerWords: z
    .array(placeSchema)
    .optional()
    .describe("In a dry run of a text: where it stays, inside something else."),
  seen: z.string().optional(),
});

export type GateChange = z.infer<typeof gateChangeSchema>;
export type LeftOut = z.infer<typeof leftOutSchema>;
export type ErasureRequest = z.infer<typeof erasureRequestSchema>;
export type ErasedPlace = z.infer<typeof placeSchema>;
export type ErasureReport = z.infer<typeof erasureSchema>;
