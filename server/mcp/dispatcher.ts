import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type * as z from "zod";
import { CanvasError, messageOf, parseOrRefuse } from "../../protocol/wire/errors.ts";
import { tidyFields } from "../intake/tidy-fields.ts";
import { logFault } from "../log.ts";
import { handleHook } from "./handlers/hook.ts";
import { ServerState } from "./server-state.ts";
import { Task } from "./task.ts";
import { TOOLS, type ToolName } from "./tools.ts";

/** Text for the model, or an object that it gets as structured content. */
type Reply = string | Record<string, unknown>;
type Handler = (args: Record<string, unknown>, task: Task) => Promise<Reply>;

/** For a tool that works on the whole canvas, which should hold all that has been said by now. */
function reading<Args>(
  { input }: { input: z.ZodType<Args> },
  handle: (args: Args, task: Task) => Reply | Promise<Reply>,
): Handler {
  return async (args, task) => {
    const checked = parseOrRefuse(input, tidyFields(args));
    await task.recorder.catchUp(task);
    return handle(checked, task);
  };
}

// Most tasks have no canvas and call only the hook, so each other handler loads at its first call.
const HANDLERS: Record<Exclude<ToolName, "vibe_canvas_hook">, () => Promise<Handler>> = {
  async vibe_canvas_open() {
    const { handleOpen } = await import("./handlers/open.ts");
    return (args, task) =>
      handleOpen(parseOrRefuse(TOOLS.vibe_canvas_open.input, tidyFields(args)), task);
  },
  vibe_canvas_get_projection: async () =>
    reading(
      TOOLS.vibe_canvas_get_projection,
      (await import("./handlers/read.ts")).handleProjection,
    ),
  vibe_canvas_sync_turn: async () => (await import("./handlers/sync.ts")).handleSync,
  vibe_canvas_get: async () =>
    reading(TOOLS.vibe_canvas_get, (await import("./handlers/read.ts")).handleGet),
  vibe_canvas_search: async () =>
    reading(TOOLS.vibe_canvas_search, (await import("./handlers/search.ts")).handleSearch),
  vibe_canvas_erase: async () =>
    reading(TOOLS.vibe_canvas_erase, (await import("./handlers/erase.ts")).handleErase),
  vibe_canvas_export: async () =>
    reading(TOOLS.vibe_canvas_export, (await import("./handlers/export.ts")).handleExport),
};

/** Runs tool calls in the order they came, and words every failure for the model. */
export class Dispatcher {
  private readonly state: ServerState;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(defaultWorkspace: string | undefined) {
    this.state = new ServerState(defaultWorkspace);
  }

  async call(
    name: ToolName,
    args: Record<string, unknown> = {},
    meta: unknown = {},
  ): Promise<CallToolResult> {
    const running = this.queue.then(() => this.run(name, args, meta));
    this.queue = running.catch(() => undefined);
    try {
      const reply = await running;
      if (typeof reply === "string")
        return { content: reply ? [{ type: "text", text: reply }] : [] };
      return { content: [{ type: "text", text: JSON.stringify(reply) }], structuredContent: reply };
    } catch (error) {
      if (!(error instanceof CanvasError)) logFault(error);
      // A host may not show the model `isError`, so the text says it.
      return { isError: true, content: [{ type: "text", text: `Error: ${messageOf(error)}` }] };
    }
  }

  async close(): Promise<void> {
    await this.queue;
    await this.state.close();
  }

  private async run(name: ToolName, args: Record<string, unknown>, meta: unknown): Promise<Reply> {
    const { state } = this;
    if (name !== "vibe_canvas_hook")
      return (await HANDLERS[name]())(args, new Task(state, state.hosts.callerOf(meta)));
    // A blank prompt is a message without words. Any other blank is a value that the host lacks.
    const hook = parseOrRefuse(TOOLS[name].input, {
      ...tidyFields(args),
      prompt: args.prompt ?? undefined,
    });
    return handleHook(hook, new Task(state, state.hosts.callerOf(meta, hook)));
  }
}
