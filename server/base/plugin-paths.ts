import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isInside } from "./files.ts";

// This file is two folders deep both as source and in the bundle.
const PLUGIN_ROOT = resolve(fileURLToPath(import.meta.url), "../../..");
export const VIEWER_FOLDER = join(PLUGIN_ROOT, "plugin/dist/viewer");
export const SAMPLES_FOLDER = join(PLUGIN_ROOT, "plugin/samples");

/** An update replaces an installed copy of the plugin, so nothing may be stored there. */
export function isInsidePlugin(path: string): boolean {
  return isInside(PLUGIN_ROOT, path) && !isUsersClone();
}

/** A host copies a clone to `cache/MARKETPLACE/PLUGIN/VERSION`, and Codex copies `.git` with it. */
function isUsersClone(): boolean {
  const isCached = basename(resolve(PLUGIN_ROOT, "../../..")) === "cache";
  return !isCached && existsSync(join(PLUGIN_ROOT, ".git"));
}
