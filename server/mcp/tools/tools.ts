// The tools as the model sees them. Their handlers load at the first call.
import * as z from "zod";
import { AI_PICKS, ASKS, EXPORT_FORMATS } from "../../../protocol/base/vocabulary.ts";
import { notesHelp } from "../../../protocol/operations/declarations.ts";

const text = z.string().optional();
export const placeSchema = z.object({ sessionId: text, workspaceRoot: text });
const place = placeSchema.shape;

export interface Tool {
  description: string;
  input: z.ZodObject;
  /** Arguments that work, and that a model need not be shown. */
  unadvertised?: z.ZodObject;
  showsPlace?: string[];
  readOnly?: boolean;
  /** The host asks the user first. */
  destructive?: boolean;
  /** Called by the host's hooks, and hidden from the model. */
  hostOnly?: boolean;
}

export const TOOLS = {
  vibe_canvas_open: {
    showsPlace: ["sessionId", "workspaceRoot"],
    description: "Open this task's canvas and get its link. Only when the user asks.",
    input: z.object({
      title: text.describe("The subject, if known"),
      sessionId: text.describe("Resume this canvas; find it with vibe_canvas_search"),
      workspaceRoot: text.describe("Absolute path; only if an error asks for it"),
      recording: z.boolean().optional().describe("false stops recording, true resumes"),
      earlier: z.boolean().optional().describe("The user asked for this conversation so far, too"),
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
    description: `Record what the user's latest message means. notes has one line for each point or link:
${notesHelp()
  .map(([form, meaning]) => `${form} = ${meaning}`)
  .join("\n")}
Ids are one short word. Write in the user's language. A quote is an exact span of this message that proves the point; "first words … last words" shortens a long one. Correcting, superseding, answering and a status need one. Links may join a claim's line: \`b option option_for q: | quote\`.`,
    input: z.object({
      notes: text,
      userText: text.describe("The whole message, verbatim. Omit if told it was captured"),
      aiPick: z
        .enum(AI_PICKS)
        .optional()
        .describe("Default picked; candidate: tentative aside; ignored: no thinking in it"),
      summary: text.describe("Only for a candidate: a few words"),
      overview: text.describe(
        "The aim and where it stands, ≤240 characters; only when a main decision is made or changes",
      ),
      title: text.describe("Name the canvas, or rename it if its subject has moved"),
      ...place,
    }),
    unadvertised: z.object({
      conceptOperations: z
        .array(z.object({ op: z.string() }))
        .optional()
        .describe("See Operations, below"),
      assistantTakeaway: text.describe(
        "Your answer in a sentence, shown if its reply is not captured",
      ),
      candidateUpdates: z
        .array(z.object({ turnId: z.string(), aiPick: z.enum(AI_PICKS) }))
        .optional()
        .describe("Settle earlier candidates"),
      turnId: text.describe("Amend this earlier turn"),
    }),
  },
  vibe_canvas_get: {
    showsPlace: ["sessionId"],
    description: "Read the whole canvas (for a recap), one claim with its quotes, or one turn.",
    input: z.object({
      claimId: text,
      turnId: text,
      show: z.boolean().optional().describe("Bring the user's page to that claim or turn"),
      since: text.describe("ISO time: read what changed after it"),
      project: z.boolean().optional().describe("What holds in all canvases"),
      awaiting: z
        .boolean()
        .optional()
        .describe("The turns not yet mapped; with project, of all conversations"),
      page: z.coerce.number().optional(),
      ...place,
    }),
    readOnly: true,
  },
  vibe_canvas_search: {
    showsPlace: ["workspaceRoot"],
    description: "Search this workspace's canvases. With no query, list them.",
    input: z.object({ query: text, ...place }),
    readOnly: true,
  },
  vibe_canvas_export: {
    showsPlace: ["sessionId"],
    description:
      "Save the canvas as a file. adr: decision records; tasks: a checklist; brief: a handover.",
    input: z.object({
      format: z.enum(EXPORT_FORMATS),
      project: z
        .boolean()
        .optional()
        .describe("Of all canvases; adr updates the repository's records"),
      ...place,
    }),
  },
  vibe_canvas_erase: {
    showsPlace: ["sessionId"],
    description: "Erase a turn or a text for good. Only when the user asks.",
    input: z.object({
      turnId: text,
      text,
      everywhere: z.boolean().optional().describe("In the other canvases too, if the user agrees"),
      ...place,
    }),
    destructive: true,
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
      tool: text,
      mode: text,
      answered: text,
      ask: z.enum(ASKS).optional(),
    }),
    hostOnly: true,
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
export type Arguments<Name extends ToolName> = z.infer<(typeof TOOLS)[Name]["input"]>;

/** A task knows its place, so only the tools that reach for another canvas show how to name one. */
export function advertisedSchema({ input, showsPlace = [] }: Tool): { type: "object" } {
  const { properties = {}, required } = z.toJSONSchema(input, { io: "input" });
  const shown = Object.entries(properties).filter(
    ([name]) => !(name in place) || showsPlace.includes(name),
  );
  return { type: "object", ...{ properties: Object.fromEntries(shown), required } };
}
