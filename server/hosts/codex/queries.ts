// Asks the user's own Codex CLI about the plugin. Both questions only read.
import { once } from "node:events";
import { createInterface } from "node:readline";
import * as z from "zod";
import { name, version } from "../../../package.json";
import { PATIENCE_MS, PLUGIN_ID } from "../common/findings.ts";
import { outputOf, startHost } from "../common/host-command.ts";

const pluginSchema = z.object({
  pluginId: z.string(),
  version: z.string().nullish(),
  enabled: z.boolean(),
});
const hookSchema = z.object({
  pluginId: z.string().nullish(),
  eventName: z.string(),
  trustStatus: z.string(),
  enabled: z.boolean(),
});
const hookListSchema = z.object({ data: z.array(z.object({ hooks: z.array(hookSchema) })) });
const configSchema = z.object({
  config: z.object({ features: z.object({ hooks: z.boolean().nullish() }).nullish() }),
});

interface HookSettings {
  isFeatureOn: boolean;
  hooks: z.infer<typeof hookSchema>[];
}

export async function installedPlugin(): Promise<z.infer<typeof pluginSchema> | undefined> {
  const stdout = await outputOf("codex", ["plugin", "list", "--json"]);
  const { installed } = z.object({ installed: z.array(pluginSchema) }).parse(JSON.parse(stdout));
  return installed.find(({ pluginId }) => pluginId === PLUGIN_ID);
}

/** Only the app server reports trust; the CLI has no command for it. */
export async function hookSettings(workspace: string): Promise<HookSettings> {
  const server = startHost("codex", ["app-server"], { stdio: ["pipe", "pipe", "ignore"] });
  await once(server, "spawn");
  setTimeout(() => server.kill(), PATIENCE_MS).unref();
  // A server that has ended is reported below, when its output ends.
  server.stdin.on("error", () => undefined);
  const send = (message: object): boolean => server.stdin.write(`${JSON.stringify(message)}\n`);
  try {
    send({ id: "start", method: "initialize", params: { clientInfo: { name, version } } });
    for await (const line of createInterface({ input: server.stdout })) {
      const { id, result, error } = JSON.parse(line);
      if (error) throw new Error(error.message);
      if (id === "start") {
        send({ method: "initialized" });
        send({ id: "config", method: "config/read", params: { cwd: workspace } });
      } else if (id === "config") {
        if (configSchema.parse(result).config.features?.hooks === false)
          return { isFeatureOn: false, hooks: [] };
        send({ id: "hooks", method: "hooks/list", params: { cwds: [workspace] } });
      } else if (id === "hooks") {
        const hooks = hookListSchema.parse(result).data.flatMap((folder) => folder.hooks);
        return { isFeatureOn: true, hooks: hooks.filter(({ pluginId }) => pluginId === PLUGIN_ID) };
      }
    }
    throw new Error("codex app-server ended without an answer");
  } finally {
    // Killing a launcher leaves the server running, but the end of its input stops it.
    server.stdin.end();
    server.kill();
  }
}
