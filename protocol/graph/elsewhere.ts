// What the project's other canvases mean to this one. It is handed to the deriver, and never stored.
import * as z from "zod";
import { CLAIM_STATUSES, CLAIM_TYPES, OUTCOMES, REF_ACTS } from "../base/vocabulary.ts";
import { anchorSchema } from "../facts/operations.ts";

/** Where and how the user said something. */
export const originSchema = z.object({
  canvasId: z.string().optional().describe("Only for a caller with the library's key."),
  canvasTitle: z.string(),
  turnId: z.string().optional().describe("None for what the user did on the page."),
  at: z.string(),
  quote: z.string().describe("The user's words, or empty."),
});

/** A claim of another canvas, as its gate lets it out. */
const guestSchema = z.object({
  ref: z.string(),
  claimId: z.string(),
  text: z.string(),
  type: z.enum(CLAIM_TYPES),
  status: z.enum(CLAIM_STATUSES),
  outcome: z.enum(OUTCOMES).optional(),
  isGone: z.boolean().describe("It has fallen, or is no longer chosen."),
  hasHeir: z.boolean().describe("It stands, or its successors end in one that does."),
  isHidden: z.boolean(),
  isLeftOut: z.boolean().optional().describe("Its canvas is left out of the project."),
  origin: originSchema,
});

const anchors = z.array(anchorSchema);

const incomingSchema = z.object({
  anchors,
  act: z.enum(REF_ACTS),
  by: guestSchema.optional().describe("The claim that the link comes from."),
  heir: anchors.optional().describe("Where `by` was noted, if that may be in this very canvas."),
  isChosen: z.literal(true).optional().describe("With `active`: it is taken in place of another."),
  origin: originSchema,
});

export const elsewhereSchema = z.object({
  incoming: z.array(incomingSchema).describe("What others say of its claims, oldest first."),
  targets: z.array(z.object({ anchors, guest: guestSchema })).describe("What its refs point to."),
});

export type Origin = z.infer<typeof originSchema>;
export type Guest = z.infer<typeof guestSchema>;
export type Incoming = z.infer<typeof incomingSchema>;
export type Elsewhere = z.infer<typeof elsewhereSchema>;

export const NOTHING_ELSEWHERE: Elsewhere = { incoming: [], targets: [] };
