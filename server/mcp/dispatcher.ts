import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { setFlagsFromString } from "node:v8";
import pLimit from "p-limit";
import { CanvasError, messageOf, parseOrRefuse } from "../../protocol/base/errors.ts";
import { logFault } from "../base/printable.ts";
import { tidyFields } from "../canvas/intake/tidy-fields.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import type { HookPlace } from "../hosts/common/host.ts";
import { callerReader } from "../hosts/hosts.ts";
import { ViewerServer } from "../http/viewer-server.ts";
import { Task } from "../tasks/task.ts";
import { handleHook } from "./tools/hook.ts";
import { closeKeyedTurn, takeNotes } from "./tools/reply-notes.ts";
import { TOOLS, type Arguments, type ToolName } from "./tools/tools.ts";

/** Text for the model, or an object that it gets as structured content. */
type Reply = string | Record<string, unknown>;
type Handler<Args> = (args: Args, task: Task, viewer: ViewerServer) => Reply | Promise<Reply>;
type ModelsTool = Exclude<ToolName, "vibe_canvas_hook" | "vibe_canvas_sync_turn">;

// Most tasks have no canvas and call only the hook, so each other handler loads at its first call.
const HANDLERS: { [Name in ModelsTool]: () => Promise<Handler<Arguments<Name>>> } = {
  vibe_canvas_open: async () => (await import("./tools/open.ts")).handleOpen,
  vibe_canvas_get_projection: async () => (await import("./tools/read.ts")).handleProjection,
  vibe_canvas_get: async () => (await import("./tools/read.ts")).handleGet,
  vibe_canvas_search: async () => (await import("./tools/search.ts")).handleSearch,
  vibe_canvas_erase: async () => (await import("./tools/erase.ts")).handleErase,
  vibe_canvas_export: async () => (await import("./tools/export.ts")).handleExport,
};

// Left alone, V8 lets the heap grow to four times what is live, and every task has a server.
setFlagsFromString("--heap-growing-percent=75");

/** Runs tool calls in the order they came, and words every failure for the model. */
export class Dispatcher {
  private readonly workspaces = new Workspaces();
  private readonly viewer = new ViewerServer(this.workspaces, "chat");
  private readonly callerOf: ReturnType<typeof callerReader>;
  private readonly tasks = new Map<string | undefined, Task>();
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly defaultWorkspace: string | undefined,
    hostVersion?: string,
  ) {
    this.callerOf = callerReader(hostVersion);
  }

  async call(
    name: ToolName,
    args: Record<string, unknown> = {},
    meta: unknown = {},
  ): Promise<CallToolResult> {
    try {
      // The screen waits for a display hook, so that does not wait for other calls.
      const isDisplay = name === "vibe_canvas_hook" && args.message !== undefined;
      const reply = isDisplay
        ? (this.callerOf(meta, parseOrRefuse(TOOLS[name].input, args)).displayed ?? "")
        : await this.inTurn(() => this.run(name, args, meta));
      if (typeof reply === "string")
        return { content: reply ? [{ type: "text", text: reply }] : [] };
      return { content: [{ type: "text", text: JSON.stringify(reply) }], structuredContent: reply };
    } catch (error) {
      if (!(error instanceof CanvasError)) logFault(error);
      // A host may not show the model `isError`, so the text says it.
      return { isError: true, content: [{ type: "text", text: `Error: ${messageOf(error)}` }] };
    }
  }

  /** Resolves once the last replies and all pending writes are on disk. */
  async close(): Promise<void> {
    await this.inTurn(() =>
      Promise.all([...this.tasks.values()].map((task) => task.recorder.close())),
    );
    // Those replies' notes have now joined the queue.
    await this.inTurn(() => undefined);
    await this.viewer.close();
  }

  private async run(name: ToolName, args: Record<string, unknown>, meta: unknown): Promise<Reply> {
    if (name === "vibe_canvas_hook") {
      // A blank prompt is a message without words. Any other blank is a value that the host lacks.
      const hook = parseOrRefuse(TOOLS[name].input, {
        ...tidyFields(args),
        prompt: args.prompt ?? undefined,
      });
      return handleHook(hook, this.taskOf(meta, hook), this.viewer);
    }
    const task = this.taskOf(meta);
    // With no hooks, any call may be the first sign of a new message.
    if (!task.recorder.hasHooks) await closeKeyedTurn(task);
    // A sync reads its own arguments, so that a slip in one does not cost the turn.
    if (name === "vibe_canvas_sync_turn")
      return (await import("./tools/sync.ts")).handleSync(args, task);
    const handle = (await HANDLERS[name]()) as Handler<unknown>;
    const checked = parseOrRefuse<unknown>(TOOLS[name].input, tidyFields(args));
    if (name !== "vibe_canvas_open") await task.recorder.catchUp();
    return handle(checked, task, this.viewer);
  }

  private taskOf(meta: unknown, hook?: HookPlace): Task {
    const { workspaceRoot = this.defaultWorkspace, ...rest } = this.callerOf(meta, hook);
    const caller = { ...rest, workspaceRoot };
    const task = this.tasks.get(caller.taskId) ?? new Task(this.workspaces, caller);
    this.tasks.set(caller.taskId, task);
    // After a restart, a canvas's open tabs get their server back.
    task.onCanvas = (canvas) => this.viewer.revive(canvas);
    task.recorder.onTurnEnd = () => void this.inTurn(() => takeNotes(task)).catch(logFault);
    return task.calledBy(caller);
  }
}
