// The project's decision records: whether they are current, and what an update changes.
import * as z from "zod";

const OBSTACLES = ["notAFile", "notUtf8", "markers"] as const;

const changeSchema = z.object({
  name: z.string(),
  kind: z.enum(["added", "updated", "superseded", "deprecated", "withdrawn"]),
  oldName: z.string().optional(),
  keepsEdits: z.boolean().describe("What a person edited in our part moves below it."),
  lines: z.array(z.object({ text: z.string(), isAdded: z.boolean() })),
});

const reportSchema = z.object({
  folder: z.string().describe("Relative to the workspace, if it is inside."),
  records: z.number(),
  rules: z.number(),
  changes: z.array(changeSchema),
  removesText: z.boolean().describe("Something leaves the files that git may still hold."),
  blocked: z
    .array(z.object({ name: z.string(), obstacle: z.enum(OBSTACLES) }))
    .describe("Files that should change, and are left as they are."),
  stranded: z.array(z.string()).describe("Others' records that link to one which is gone."),
  doubled: z.array(z.string()).describe("Records that have another's number."),
  unreadable: z.array(z.string()).describe("One message for each canvas that cannot be opened."),
  seen: z.string(),
});

export const RECORD_ROUTES = {
  records: {
    method: "GET",
    path: "/api/library/records",
    meaning: "What an update of the decision records would change. Needs the library's key.",
    reply: reportSchema,
  },
  updateRecords: {
    method: "POST",
    path: "/api/library/records",
    meaning:
      "Makes the change that was `seen`, or refuses if it is another by now. Needs that key.",
    body: z.object({ seen: z.string() }),
    reply: reportSchema,
  },
} as const;

export type Obstacle = (typeof OBSTACLES)[number];
export type RecordChange = z.infer<typeof changeSchema>;
export type RecordsReport = z.infer<typeof reportSchema>;
