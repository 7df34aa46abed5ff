import { fileURLToPath } from "node:url";
import * as z from "zod";
import { asAdditionalContext, type Caller, type HookPlace, type Host } from "../common/host.ts";
import { firstLine } from "../common/json-lines.ts";
import { fillTimes } from "../common/transcript.ts";
import { headerOf } from "./header.ts";
import { proseOf } from "./messages.ts";
import { plannedIn } from "./planner.ts";
import { listCompressed, listRollouts, threadIdOf } from "./rollout-files.ts";
import { isRolloutLine } from "./rollout-parser.ts";
import {
  firstHeaderOf,
  followRollout,
  forkedFrom,
  indexedTitleOf,
  parserWithHistory,
} from "./rollout.ts";

/** Declaring this makes Codex name the workspace in every call. */
const WORKSPACE_META = "codex/sandbox-state-meta";

const optional = <T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> =>
  schema.optional().catch(undefined as never);
const text = optional(z.string());

const metaSchema = z.object({
  threadId: text,
  // Only the model's calls have this.
  "x-codex-turn-metadata": optional(
    z.object({
      turn_id: text,
      thread_source: text,
      parent_thread_id: text,
      forked_from_thread_id: text,
    }),
  ),
  [WORKSPACE_META]: optional(z.object({ sandboxCwd: z.string() })),
});

export const codex: Host = {
  format: "codex",
  capabilities: { [WORKSPACE_META]: {} },
  callerReader: () => callerOf,
  inject: asAdditionalContext,
  transcripts: {
    isLine: isRolloutLine,
    parserFor: (path) => parserWithHistory(path, threadIdOf(path)),
    async complete(transcript, path) {
      transcript.title ??= await indexedTitleOf(transcript.id, path);
      // Until September 2025 only the header had a time.
      fillTimes(transcript.exchanges, headerOf(await firstLine(path))?.at);
    },
    list: () => listRollouts(),
    listCompressed,
  },
  installation: async () => (await import("./installation.ts")).codexInstallation,
};

function callerOf(meta: unknown, hook?: HookPlace): Caller | undefined {
  const {
    threadId,
    "x-codex-turn-metadata": turn,
    [WORKSPACE_META]: sandbox,
  } = metaSchema.parse(meta);
  if (threadId === undefined && !turn && !sandbox) return undefined;
  const folder = sandbox?.sandboxCwd;
  const workspaceRoot = folder?.startsWith("file:") ? fileURLToPath(folder) : folder;
  const turnId = hook?.turnId ?? turn?.turn_id;
  if (threadId === undefined) return { turnId, workspaceRoot };

  // A sub-agent's task may fire the prompt hook, under its parent's session.
  const isSubagent = turn?.thread_source === "subagent" || (hook?.session ?? threadId) !== threadId;
  if (isSubagent)
    return {
      taskId: turn?.parent_thread_id ?? hook?.session ?? threadId,
      workspaceRoot,
      isSubagent,
    };
  return {
    taskId: threadId,
    turnId,
    workspaceRoot,
    proseOf,
    plannedIn: (prompt, hasCanvas) => plannedIn(prompt, hasCanvas, hook?.transcript),
    beginning: async () =>
      (await firstHeaderOf(threadId, hook?.transcript)) ?? { isTerminal: false },
    followTranscript: () => followRollout(threadId, hook?.transcript),
    forkedFrom: async () =>
      turn ? (turn.forked_from_thread_id ?? null) : forkedFrom(threadId, hook?.transcript),
  };
}
