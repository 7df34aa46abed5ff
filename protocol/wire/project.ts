// What holds in a project: all the workspace's canvases, read together.
import * as z from "zod";
import { failureSchema } from "../base/errors.ts";
import { CLAIM_STATUSES, CLAIM_TYPES } from "../base/vocabulary.ts";
import { originSchema } from "../graph/elsewhere.ts";

export const PROJECT_LISTS = ["rules", "decisions", "ruledOut", "questions", "tasks"] as const;

const saying = originSchema.pick({ turnId: true, at: true, quote: true });

const named = z.object({ ref: z.string(), text: z.string() });

export const shaken = z
  .enum(["fell", "unchosen"])
  .optional()
  .describe("What became of a premise of it.");

const itemSchema = z.object({
  ref: z.string(),
  text: z.string(),
  quote: z
    .string()
    .describe(
      "The user's words for it, or that ruled it out or restored it. Empty if there are none.",
    ),
  at: z.string().describe("When those were said."),
  canvasTitle: z.string(),
  canvasId: z.string(),
  claimId: z.string(),
  type: z.enum(CLAIM_TYPES),
  status: z.enum(CLAIM_STATUSES),
  quotes: z.array(saying).describe("The user's words for it in its own canvas, oldest first."),
  reasons: z.array(z.string()).describe("What speaks for it, or against what was ruled out."),
  question: z.string().optional().describe("What it answers, or was an option for."),
  wholeRef: z.string().optional().describe("What it is a part of."),
  successor: named.optional(),
  heir: named.optional().describe("The successor that stands, at the end of the chain."),
  fellIn: originSchema.optional().describe("Where it was ruled out."),
  restoredIn: originSchema.optional().describe("Where another canvas went back to it."),
  fellWithWhole: z.literal(true).optional(),
  decidedAt: z.string().optional().describe("Of what was ruled out: when it had been decided."),
  shaken,
  fallenPremises: z.array(named).optional(),
  conflicts: z.array(named).optional(),
  isAssistants: z.literal(true).optional().describe("No words of the user's back it."),
  owner: z.string().optional(),
  due: z.string().optional(),
});

const items = z.array(itemSchema);

export const projectSchema = z.object({
  rules: items,
  decisions: items.describe("Each canvas's main one first, and each followed by its parts."),
  ruledOut: items,
  questions: items,
  tasks: items,
  leftOut: z.array(z.string()).describe("The ids of the canvases that the user left out."),
  missing: z
    .array(z.string())
    .describe("One message for each canvas that is referred to, and gone."),
  failures: z.array(failureSchema).describe("One for each file that cannot be opened."),
});

/** A claim of a canvas that takes up something which was ruled out. */
export const revivalSchema = z.object({
  claimId: z.string(),
  item: z.object({
    text: z.string(),
    reason: z.string().optional(),
    where: originSchema
      .extend({ claimId: z.string().optional() })
      .describe("Where it was ruled out."),
  }),
});

export type ProjectList = (typeof PROJECT_LISTS)[number];
export type ProjectItem = z.infer<typeof itemSchema>;
export type Project = z.infer<typeof projectSchema>;
export type Revival = z.infer<typeof revivalSchema>;
