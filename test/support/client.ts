// The committed bundle, reached as a host and a page reach it: over stdio and HTTP.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BUNDLE = resolve(ROOT, "plugin/dist/vibe-canvas.js");

/** Servers of one workspace share a home, as one user's do. */
export const homeFor = (workspace) => `${workspace}.home`;

/** With a `threadId`, calls carry what Codex sends. `launcher` is a command to run Node under. */
export async function connect({
  workspace,
  threadId,
  env,
  launcher = [],
  nodeFlags = [],
  flags,
  bundle = BUNDLE,
}) {
  const [command, ...args] = [...launcher, process.execPath, ...nodeFlags, bundle, "mcp"];
  args.push(...(flags ?? (threadId ? ["--workspace-from-host"] : [])));
  const transport = new StdioClientTransport({
    command,
    args,
    cwd: workspace,
    env: { HOME: homeFor(workspace), ...env },
  });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  return speakingTo(client, transport.pid, { workspace, threadId });
}

/** One task's side of a connection. */
export function speakingTo(client, pid, { workspace, threadId }) {
  const call = (
    tool,
    args = {},
    { turnId, thread = threadId, folder = workspace, metadata } = {},
  ) =>
    client.callTool({
      name: `vibe_canvas_${tool}`,
      arguments: args,
      _meta: {
        ...(thread && {
          threadId: thread,
          "codex/sandbox-state-meta": { sandboxCwd: pathToFileURL(folder).href },
        }),
        ...(turnId && { "x-codex-turn-metadata": { turn_id: turnId, ...metadata } }),
      },
    });
  /** What the model would read. A refusal throws. */
  const tool = async (...request) => {
    const { isError, structuredContent, content } = await call(...request);
    if (isError) throw new Error(content[0].text);
    return structuredContent ?? content[0]?.text ?? "";
  };
  return {
    client,
    workspace,
    threadId,
    pid,
    call,
    tool,
    sync: (args, host) => tool("sync_turn", args, host),
    /** A turn of a conversation file. Its reply comes as a host's does, by the hook. */
    async play({ reply, ...args }, host = reply ? { turnId: crypto.randomUUID() } : {}) {
      const synced = await tool("sync_turn", args, host);
      if (reply) await tool("hook", { turnId: host.turnId, reply });
      return synced;
    },
    projection: (args, host) => tool("get_projection", args, host),
    /** Returns the injected text. */
    hook: async (args, host) => {
      const reply = await tool("hook", args, host);
      return reply && JSON.parse(reply).hookSpecificOutput.additionalContext;
    },
    open: async (args, host) => canvasAt((await tool("open", args, host)).browserUrl),
    close: () => client.close(),
  };
}

export function canvasAt(url) {
  const { origin, port, searchParams } = new URL(url);
  const id = searchParams.get("session");
  const api = `${origin}/api/sessions/${id}`;
  const get = async (path = "") => (await fetch(api + path)).json();
  const patch = (path, body) => fetch(api + path, { method: "PATCH", body: JSON.stringify(body) });
  return {
    id,
    url,
    origin,
    port: Number(port),
    key: searchParams.get("key"),
    api,
    get,
    patch,
    json: () => get("/export/json"),
    export: async (format) => (await fetch(`${api}/export/${format}`)).text(),
    pick: (turnId, picked) => patch(`/turns/${turnId}`, { picked }),
    mend: (body) => fetch(`${api}/mends`, { method: "POST", body: JSON.stringify(body) }),
    undo: (mendId) => fetch(`${api}/mends/${mendId}`, { method: "DELETE" }),
    erase: (body) => fetch(`${api}/erasures`, { method: "POST", body: JSON.stringify(body) }),
    mark: (claimId, mark) => patch(`/claims/${encodeURIComponent(claimId)}`, { mark }),
  };
}
