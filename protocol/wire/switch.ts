// Turning the project on, so that every new task is recorded and told what holds.
import * as z from "zod";

const switchSchema = z.object({
  isOn: z.boolean(),
  told: z.string().describe("What a new task is told, besides its link."),
  tokens: z
    .object({ atStart: z.number(), eachMessage: z.number() })
    .describe("Estimates of what that costs a task."),
});

export const SWITCH_ROUTES = {
  projectSwitch: {
    method: "GET",
    path: "/api/library/switch",
    meaning: "Whether the project is on, and what that costs. Needs the library's key.",
    reply: switchSchema,
  },
  turnProject: {
    method: "PATCH",
    path: "/api/library/switch",
    meaning: "Turns the project on or off. Needs the same key.",
    body: z.object({ isOn: z.boolean() }),
    reply: switchSchema,
  },
  hooksOff: {
    method: "GET",
    path: "/api/library/hooks",
    meaning:
      "The hosts that have the plugin but do not run its hooks, asked as `doctor` asks. Needs the same key.",
    reply: z.object({ hosts: z.array(z.string()) }),
  },
} as const;

export type ProjectSwitch = z.infer<typeof switchSchema>;
