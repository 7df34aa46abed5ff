// The tools as the model sees them. Their handlers load at the first call.
import * as z from "zod";
import { AI_PICKS, EXPORT_FORMATS } from "../../protocol/vocabulary.ts";
import { flatOperation, operationsHelp } from "./flat-operation.ts";

const text = z.string().optional();
export const placeSchema = z.object({ sessionId: text, workspaceRoot: text });
const place = placeSchema.shape;

export interface Tool {
  description: string;
  input: z.ZodObject;
  readOnly?: boolean;
  /** Called by the host's hooks, and hidden from the model. */
  hostOnly?: boolean;
}

export const TOOLS = {
  vibe_canvas_open: {
    description: "Open this task's canvas and get its link. Only when the user asks.",
    input: z.object({
      title: text.describe("The subject, if known"),
      sessionId: text.describe("Resume this canvas; find it with vibe_canvas_search"),
      workspaceRoot: text.describe("Absolute path; only if an error asks for it"),
      recording: z.boolean().optional().describe("false stops recording, true resumes"),
      another: z.boolean().optional().describe("The user asked for a separate, new canvas"),
    }),
  },
  vibe_canvas_get_projection: {
    description: "Read the canvas outline, with the ids to reuse.",
    input: z.object({
      sinceRevision: z.coerce
        .number()
        .optional()
        .describe("The last revision you saw; returns only changes"),
      query: text.describe("Also recall claims on this that are too old for the outline"),
      ...place,
    }),
    readOnly: true,
  },
  vibe_canvas_sync_turn: {
    description: `Record the user's latest message and its meaning. Operations:
${operationsHelp}
sourceQuote is the shortest exact span of this message that supports the point. Correcting, superseding, answering or setting status needs one. Use short ids.`,
    input: z.object({
      userText: text.describe("The whole message, verbatim. Omit if told it was captured"),
      aiPick: z
        .enum(AI_PICKS)
        .optional()
        .describe("picked (default); candidate: tentative aside; ignored: no thinking in it"),
      conceptOperations: z.array(flatOperation).optional(),
      assistantTakeaway: text.describe("Your answer in a sentence that names its subject"),
      summary: text.describe("This message, in a few words"),
      overview: text.describe("Where the thinking stands, ≤240 characters; send when it changes"),
      candidateUpdates: z
        .array(z.object({ turnId: z.string(), aiPick: z.enum(AI_PICKS) }))
        .optional()
        .describe("Settle earlier candidates"),
      title: text.describe("Name an untitled canvas once its subject is clear, or rename if asked"),
      turnId: text.describe("Only to amend an earlier turn"),
      ...place,
    }),
  },
  vibe_canvas_get: {
    description: "Read the whole canvas (for a recap), one claim with its quotes, or one turn.",
    input: z.object({ claimId: text, turnId: text, page: z.coerce.number().optional(), ...place }),
    readOnly: true,
  },
  vibe_canvas_search: {
    description: "Search this workspace's canvases. With no query, list them.",
    input: z.object({ query: text, ...place }),
    readOnly: true,
  },
  vibe_canvas_export: {
    description:
      "Save the canvas as a file and get its path. md suits documents; html is the interactive page.",
    input: z.object({ format: z.enum(EXPORT_FORMATS), ...place }),
  },
  vibe_canvas_hook: {
    description: "For the host's hooks. Never call it.",
    input: z.object({
      prompt: text,
      turnId: text,
      reply: text,
      source: text,
      session: text,
      transcript: text,
      call: text,
      agent: text,
    }),
    hostOnly: true,
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
export type Arguments<Name extends ToolName> = z.infer<(typeof TOOLS)[Name]["input"]>;
export type Place = z.infer<typeof placeSchema>;

export function advertisedSchema({ input }: Tool): { type: "object" } {
  const { properties, required } = z.toJSONSchema(input, { io: "input" });
  return { type: "object", ...{ properties, required } };
}
