// Both directions of the HTTP wire. The server mounts these routes and the viewer calls them.
import * as z from "zod";
import { MARKS, THEMES } from "../base/vocabulary.ts";
import { sessionSchema } from "../facts/session.ts";
import { elsewhereSchema } from "../graph/elsewhere.ts";
import { librarySchema, searchResultSchema } from "./library.ts";
import { PAST_CHAT_ROUTES } from "./past-chats.ts";
import { projectSchema, revivalSchema } from "./project.ts";
import { RECORD_ROUTES } from "./records.ts";
import { erasureRequestSchema, erasureSchema, leftOutSchema } from "./sharing.ts";
import { SWITCH_ROUTES } from "./switch.ts";

/** Governs the shapes below. The session file has its own version. */
export const PROTOCOL_VERSION = 1;

export const revisionSchema = z.object({ revision: z.number() });

/** A place that the model was asked to show. `at` tells one request from the next. */
export const showSchema = z.object({
  kind: z.enum(["claim", "turn"]),
  id: z.string(),
  at: z.number(),
});

const elsewhereState = z
  .string()
  .optional()
  .describe("Changes when `elsewhere` does, and is absent with it.");

export const factsSchema = sessionSchema.extend({
  protocolVersion: z.literal(PROTOCOL_VERSION),
  since: z
    .number()
    .nullable()
    .describe("Null when whole; else `turns` and `choices` hold only what changed after it."),
  elsewhere: elsewhereSchema
    .optional()
    .describe("What the other canvases mean to it, whole each time."),
  elsewhereState,
  credentials: z
    .array(z.string())
    .optional()
    .describe("Which of these `turns` hold what looks like a key, token or password."),
});

export const selectionSchema = z.object({ kind: z.enum(["claim", "topic"]), id: z.string() });

export type Show = z.infer<typeof showSchema>;
export type Facts = z.infer<typeof factsSchema>;
export type Selection = z.infer<typeof selectionSchema>;

export interface Route {
  method: "GET" | "PATCH" | "POST" | "DELETE";
  path: string;
  meaning: string;
  body?: z.ZodType;
  reply?: z.ZodType;
}

const canvas = "/api/sessions/:id";

export const ROUTES = {
  facts: {
    method: "GET",
    path: canvas,
    meaning: "The stored facts; with `?since=N`, only those changed after revision N.",
    reply: factsSchema,
  },
  revision: {
    method: "GET",
    path: `${canvas}/revision`,
    meaning:
      "The current revision and `elsewhereState`, for polling, and for 10 s a place to `show`.",
    reply: revisionSchema.extend({ elsewhereState, show: showSchema.optional() }),
  },
  events: {
    method: "GET",
    path: `${canvas}/events`,
    meaning:
      "SSE: `revision` on connect and after each commit, `replaced` when the file changes at the same revision, `elsewhere` when another canvas changes what it means to this one, `show` when the model asks, `ping` every 15 s.",
  },
  pick: {
    method: "PATCH",
    path: `${canvas}/turns/:turnId`,
    meaning: "Picks or un-picks a turn; null hands it back to the AI.",
    body: z.object({ picked: z.boolean().nullable() }),
    reply: revisionSchema,
  },
  mark: {
    method: "PATCH",
    path: `${canvas}/claims/:claimId`,
    meaning: "Pins or hides a claim; null undoes a Hide, or else a pin.",
    body: z.object({ mark: z.enum(MARKS).nullable() }),
    reply: revisionSchema,
  },
  theme: {
    method: "PATCH",
    path: `${canvas}/theme`,
    meaning: "Sets the theme, and remembers it for later canvases.",
    body: z.object({ theme: z.enum(THEMES) }),
    reply: revisionSchema,
  },
  leaveOut: {
    method: "PATCH",
    path: `${canvas}/project`,
    meaning: "Leaves the canvas out of the project, or takes it back in.",
    body: z.object({ isLeftOut: z.boolean() }),
    reply: revisionSchema,
  },
  revivals: {
    method: "GET",
    path: `${canvas}/revivals`,
    meaning: "Its claims that take up something which had been ruled out.",
    reply: z.object({ revivals: z.array(revivalSchema) }),
  },
  mend: {
    method: "POST",
    path: `${canvas}/mends`,
    meaning: "One [operation](#operations) by the user, needing no quote: any but an upsert.",
    body: z.looseObject({ op: z.string() }),
    reply: revisionSchema.extend({ mendId: z.string() }),
  },
  undoMend: {
    method: "DELETE",
    path: `${canvas}/mends/:mendId`,
    meaning: "Undoes a mend.",
    reply: revisionSchema,
  },
  erase: {
    method: "POST",
    path: `${canvas}/erasures`,
    meaning:
      "Erases a turn, or every occurrence of a text, for good. With `dryRun` it only lists what would go.",
    body: erasureRequestSchema,
    reply: erasureSchema,
  },
  select: {
    method: "PATCH",
    path: `${canvas}/selection`,
    meaning: "Tells the model what the user points at. It is no change to the canvas.",
    body: z.object({ selection: selectionSchema.nullable() }),
    reply: revisionSchema,
  },
  export: {
    method: "GET",
    path: `${canvas}/export/:format`,
    meaning: "The export itself. `?lang=en` or `zh` sets the language of its headings.",
  },
  leftOut: {
    method: "GET",
    path: `${canvas}/left-out`,
    meaning: "What every export but `json` leaves out or changes.",
    reply: leftOutSchema,
  },
  saveExport: {
    method: "POST",
    path: `${canvas}/export/:format`,
    meaning: "Writes the export into the data folder.",
    reply: z.object({ path: z.string() }),
  },
  library: {
    method: "GET",
    path: "/api/library",
    meaning:
      "The workspace's canvases, newest first. Needs `?key=` from a printed or returned URL.",
    reply: librarySchema,
  },
  project: {
    method: "GET",
    path: "/api/library/project",
    meaning:
      "What holds in all the canvases. Needs the same key. With `?state=` from the last reply, it leaves `project` out if no canvas has changed.",
    reply: z.object({ state: z.string(), project: projectSchema.optional() }),
  },
  search: {
    method: "GET",
    path: "/api/library/search",
    meaning: "The best 50 matches for `?query=` in the workspace's canvases. Needs the same key.",
    reply: searchResultSchema,
  },
  ...RECORD_ROUTES,
  ...SWITCH_ROUTES,
  ...PAST_CHAT_ROUTES,
} as const satisfies Record<string, Route>;

/** Fills a route's `:name` parts from `values`; the other values become its query. */
export function pathTo(route: Route, values: Record<string, string | number | undefined>): string {
  const path = route.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(values[name] ?? ""),
  );
  const query = Object.entries(values)
    .filter(([name, value]) => value !== undefined && !route.path.includes(`:${name}`))
    .map(([name, value]) => `${name}=${encodeURIComponent(value ?? "")}`);
  return query.length > 0 ? `${path}?${query.join("&")}` : path;
}

/** The element of an `html` export that holds its graph, in place of a server. */
export const EMBEDDED_GRAPH_ID = "embedded-graph";

export const HEADER = {
  /** The `updatedAt` of a revision, which tells it from the same number in another history. */
  updatedAt: "Vibe-Canvas-Updated-At",
  servedBy: "Vibe-Canvas-Served-By",
} as const;

/** The plugin in a chat, a command in a terminal, or a command whose canvas ends with it. */
export const SERVED_BY = ["chat", "terminal", "temporary"] as const;

export type ServedBy = (typeof SERVED_BY)[number];

/** A date in a file that was edited may hold characters that a header cannot. */
export function headerValueOf(date: string): string {
  return encodeURI(date);
}
