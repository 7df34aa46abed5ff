import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { messageOf } from "../../../protocol/base/errors.ts";
import { readJson } from "../../base/files.ts";

const rules = z.array(z.string()).default([]);
const settingsSchema = z.object({
  disableAllHooks: z.boolean().optional(),
  permissions: z.object({ allow: rules, ask: rules, deny: rules }).prefault({}),
});

export type Settings = z.infer<typeof settingsSchema> & { path: string };

export function userSettingsPath(): string {
  return join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json");
}

/** The local, project and user settings that exist. The first to set a value wins. */
export function settingsFor(root: string): Settings[] {
  return [
    join(root, ".claude/settings.local.json"),
    join(root, ".claude/settings.json"),
    userSettingsPath(),
  ]
    .filter((path) => existsSync(path))
    .map((path) => {
      try {
        return { path, ...settingsSchema.parse(readJson(path)) };
      } catch (error) {
        const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
        throw new Error(`${path} cannot be read: ${cause}`, { cause: error });
      }
    });
}
