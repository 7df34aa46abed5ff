import { fileURLToPath } from "node:url";
import * as z from "zod";

const optional = <T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> =>
  schema.optional().catch(undefined as never);

const metaSchema = z.object({
  threadId: optional(z.string()),
  "x-codex-turn-metadata": optional(z.object({ turn_id: z.string() })),
  "codex/sandbox-state-meta": optional(z.object({ sandboxCwd: z.string() })),
});

export interface HostMeta {
  threadId?: string;
  turnId?: string;
  workspaceRoot?: string;
}

/** What Codex says about a call in its `_meta`. Other hosts say none of it. */
export function readHostMeta(meta: unknown): HostMeta {
  const parsed = metaSchema.parse(meta);
  const folder = parsed["codex/sandbox-state-meta"]?.sandboxCwd;
  return {
    threadId: parsed.threadId,
    turnId: parsed["x-codex-turn-metadata"]?.turn_id,
    workspaceRoot: folder?.startsWith("file:") ? fileURLToPath(folder) : folder,
  };
}
