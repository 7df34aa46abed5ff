import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type * as z from "zod";
import { CanvasError, messageOf, parseOrRefuse } from "../../protocol/wire/errors.ts";
import { tidyFields } from "../intake/tidy-fields.ts";
import { logFault } from "../log.ts";
import { handleExport } from "./handlers/export.ts";
import { handleHook } from "./handlers/hook.ts";
import { handleOpen } from "./handlers/open.ts";
import { handleGet, handleProjection } from "./handlers/read.ts";
import { handleSearch } from "./handlers/search.ts";
import { handleSync } from "./handlers/sync.ts";
import { ServerState, Task } from "./task.ts";
import { TOOLS, type ToolName } from "./tools.ts";

/** Text for the model, or an object that it gets as structured content. */
type Reply = string | Record<string, unknown>;
type Handler = (args: Record<string, unknown>, task: Task) => Reply | Promise<Reply>;

function checked<Args>(
  { input }: { input: z.ZodType<Args> },
  handle: (args: Args, task: Task) => Reply | Promise<Reply>,
): Handler {
  return (args, task) => handle(parseOrRefuse(input, tidyFields(args)), task);
}

const HANDLERS: Record<ToolName, Handler> = {
  vibe_canvas_open: checked(TOOLS.vibe_canvas_open, handleOpen),
  vibe_canvas_get_projection: checked(TOOLS.vibe_canvas_get_projection, handleProjection),
  vibe_canvas_sync_turn: handleSync,
  vibe_canvas_get: checked(TOOLS.vibe_canvas_get, handleGet),
  vibe_canvas_search: checked(TOOLS.vibe_canvas_search, handleSearch),
  vibe_canvas_export: checked(TOOLS.vibe_canvas_export, handleExport),
  vibe_canvas_hook: checked(TOOLS.vibe_canvas_hook, handleHook),
};

/** Runs tool calls, and words every failure for the model. */
export class Dispatcher {
  private readonly state: ServerState;
  private readonly pending = new Set<Promise<unknown>>();

  constructor(defaultWorkspace: string | undefined) {
    this.state = new ServerState(defaultWorkspace);
  }

  async call(
    name: string,
    args: Record<string, unknown> = {},
    meta: unknown = {},
  ): Promise<CallToolResult> {
    const running = this.run(name, args, meta);
    this.pending.add(running);
    try {
      const reply = await running;
      if (typeof reply === "string")
        return { content: reply ? [{ type: "text", text: reply }] : [] };
      return { content: [{ type: "text", text: JSON.stringify(reply) }], structuredContent: reply };
    } catch (error) {
      if (!(error instanceof CanvasError)) logFault(error);
      // Codex does not show the model `isError`, so the text says it.
      return { isError: true, content: [{ type: "text", text: `Error: ${messageOf(error)}` }] };
    } finally {
      this.pending.delete(running);
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.pending);
    await this.state.viewer.close();
  }

  private async run(name: string, args: Record<string, unknown>, meta: unknown): Promise<Reply> {
    if (!Object.hasOwn(HANDLERS, name))
      throw new CanvasError("not_found", `There is no tool named ${name}.`);
    return HANDLERS[name as ToolName](args, new Task(this.state, meta));
  }
}
