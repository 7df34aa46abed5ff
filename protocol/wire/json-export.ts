import * as z from "zod";
import {
  AI_PICKS,
  CLAIM_STATUSES,
  CLAIM_TYPES,
  MARKS,
  RELATION_TYPES,
  THEMES,
} from "../vocabulary.ts";

const evidence = z.object({
  turnId: z.string(),
  quote: z.string(),
  earlierWording: z.string().optional().describe("The wording it was given for, if since revised."),
});

/** The `json` export: the whole derived canvas, in order of first appearance. */
export const jsonExportSchema = z.object({
  id: z.string(),
  title: z.string(),
  revision: z.number(),
  theme: z.enum(THEMES),
  overview: z.string(),
  turns: z.array(
    z.object({
      id: z.string(),
      userText: z.string(),
      picked: z.boolean(),
      aiPick: z.enum(AI_PICKS),
      manualPick: z.boolean().nullable(),
      awaiting: z.boolean().describe("Captured by the host and not yet synced."),
      textSource: z.enum(["host", "model"]),
      assistantTakeaway: z.string(),
      summary: z.string(),
    }),
  ),
  topics: z.array(z.object({ id: z.string(), title: z.string(), question: z.string().optional() })),
  claims: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      type: z.enum(CLAIM_TYPES),
      status: z.enum(CLAIM_STATUSES),
      primaryTopicId: z.string(),
      relatedTopicIds: z.array(z.string()),
      evidence: z.array(evidence),
      earlierWordings: z.array(z.string()),
      successorId: z.string().optional(),
      answerIds: z.array(z.string()),
      fallenPremiseIds: z.array(z.string()),
      mark: z.enum(MARKS).optional(),
    }),
  ),
  relations: z.array(
    z.object({ fromId: z.string(), toId: z.string(), type: z.enum(RELATION_TYPES) }),
  ),
  skipped: z.array(z.string()).optional().describe("What a migration could not apply."),
});
