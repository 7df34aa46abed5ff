import { fileURLToPath } from "node:url";
import * as z from "zod";
import type { Caller, HookPlace, Host } from "../host.ts";
import { WORKSPACE_META } from "./capabilities.ts";
import { withoutDesktopOrders } from "./messages.ts";
import { followRollout, forkedFrom } from "./rollout.ts";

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

export class Codex implements Host {
  callerOf(meta: unknown, hook?: HookPlace): Caller | undefined {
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
    const isSubagent =
      turn?.thread_source === "subagent" || (hook?.session ?? threadId) !== threadId;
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
      proseOf: withoutDesktopOrders,
      followTranscript: () => followRollout(threadId, hook?.transcript),
      forkedFrom: async () =>
        turn ? (turn.forked_from_thread_id ?? null) : forkedFrom(threadId, hook?.transcript),
    };
  }
}
