import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { setTimeout as sleep } from "node:timers/promises";
import { version } from "../../package.json";
import { HOSTS } from "../hosts/hosts.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { advertisedSchema, TOOLS, type Tool, type ToolName } from "./tools/tools.ts";
import { INSTRUCTIONS } from "./tools/wording.ts";
import { wholeLines } from "./whole-lines.ts";

/** Well past the longest turn, so that an overlong one is refused and does not close the transport. */
const MESSAGE_BYTES = 64 * 1024 * 1024;
/** A host kills the process from half a second to two seconds after its signal, so nothing here waits idly. */
const SHUTDOWN_MS = 1_700;

/** Serves the tools on stdio until the host leaves. */
export async function serveMcp(defaultWorkspace: string | undefined): Promise<void> {
  // The low-level server, because the high-level one would refuse a whole turn for one bad operation.
  const server = new Server(
    { name: "vibe-canvas", version },
    {
      instructions: INSTRUCTIONS,
      capabilities: {
        tools: {},
        experimental: Object.assign({}, ...HOSTS.map((host) => host.capabilities)),
      },
    },
  );

  // A hook can call a tool that is not listed, and some hosts offer the model every tool that is.
  const listed = Object.entries<Tool>(TOOLS).filter(([, { hostOnly }]) => !hostOnly);
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: listed.map(([name, tool]) => ({
      name,
      description: tool.description,
      inputSchema: advertisedSchema(tool),
      // Either set of hints spares the user an approval, unless the tool is destructive.
      annotations: tool.readOnly
        ? { readOnlyHint: true }
        : { destructiveHint: tool.destructive ?? false, openWorldHint: false },
    })),
  }));

  let dispatcher: Promise<Dispatcher> | undefined;
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const name = params.name as ToolName;
    if (!Object.hasOwn(TOOLS, name))
      throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${name}.`);
    dispatcher ??= import("./dispatcher.ts").then(
      ({ Dispatcher }) => new Dispatcher(defaultWorkspace, server.getClientVersion()?.version),
    );
    return (await dispatcher).call(name, params.arguments, params._meta);
  });

  const lines = wholeLines(MESSAGE_BYTES);
  const hostLeft = new Promise<void>((resolve) => {
    server.onclose = resolve;
    // After the last line has been read, or at one that is too long.
    lines.on("close", resolve);
    process.stdin.on("error", () => lines.end());
    process.stdout.on("error", () => resolve());
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => resolve());
  });
  await server.connect(
    new StdioServerTransport(process.stdin.pipe(lines), process.stdout, {
      maxBufferSize: MESSAGE_BYTES,
    }),
  );
  await hostLeft;

  const finishPendingWork = async (): Promise<void> => {
    await sleep(0);
    await (await dispatcher)?.close();
    await sleep(0);
    await new Promise((flushed) => process.stdout.write("", flushed));
  };
  await Promise.race([finishPendingWork(), sleep(SHUTDOWN_MS)]);
  process.exit(0);
}
