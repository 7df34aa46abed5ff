// The tools as the model sees them. Their handlers load at the first call.
import * as z from "zod";
import { AI_PICKS, ASKS, EXPORT_FORMATS, NOTES_IN } from "../../../protocol/base/vocabulary.ts";

const text = z.string().optional();
const flag = z.boolean().optional();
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

/** Every task pays for these words, so the notation comes only with a canvas. */
export const TOOLS = {
  vibe_canvas_open: {
    showsPlace: ["sessionId", "workspaceRoot"],
    description: "Open this task's canvas, or resume sessionId.",
    input: z.object({
      title: text,
      recording: flag.describe("false stops, true resumes"),
      earlier: flag.describe("Bring in the chat so far, if asked"),
      another: flag.describe("A separate canvas, if asked"),
      notesIn: z.enum(NOTES_IN).optional().describe("If asked"),
      ...place,
    }),
  },
  vibe_canvas_get_projection: {
    description: "Read the outline, with the ids to reuse.",
    input: z.object({ sinceRevision: z.coerce.number().optional(), query: text, ...place }),
    readOnly: true,
  },
  vibe_canvas_sync_turn: {
    description:
      "Record what the user's latest message means, in the notation that came with the canvas: `# topic Title`, then `id decision: wording | exact quote`.",
    input: z.object({
      notes: text,
      userText: text.describe("The message verbatim, unless captured"),
      ...place,
    }),
    unadvertised: z.object({
      aiPick: z
        .enum(AI_PICKS)
        .optional()
        .describe("Default picked; candidate: tentative aside; ignored: no thinking in it"),
      summary: text.describe("Only for a candidate: a few words"),
      overview: text.describe("The aim and where it stands, ≤240 characters"),
      title: text.describe("Name the canvas, or rename it if its subject has moved"),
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
    description: "Read the canvas (for a recap), a claim or a turn.",
    input: z.object({
      claimId: text,
      turnId: text,
      show: flag.describe("On the user's page"),
      since: text.describe("ISO time"),
      project: flag.describe("All canvases"),
      awaiting: flag.describe("Unmapped turns"),
      page: z.coerce.number().optional(),
      ...place,
    }),
    readOnly: true,
  },
  vibe_canvas_search: {
    showsPlace: ["workspaceRoot"],
    description: "Search the canvases, or list them.",
    input: z.object({ query: text, ...place }),
    readOnly: true,
  },
  vibe_canvas_export: {
    showsPlace: ["sessionId"],
    description: "Save as a file. adr: decision records; brief: a handover.",
    input: z.object({
      format: z.enum(EXPORT_FORMATS),
      project: flag.describe("All canvases; adr updates the repository"),
      ...place,
    }),
  },
  vibe_canvas_erase: {
    showsPlace: ["sessionId"],
    description: "Erase a turn or a text for good, only if asked.",
    input: z.object({
      turnId: text,
      text,
      everywhere: flag.describe("If the user agrees"),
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
      message: text,
      delta: text,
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
