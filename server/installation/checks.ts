// What `vibe-canvas doctor` looks at. A check that does not pass says how to mend it.
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { engines, version } from "../../package.json";
import { messageOf } from "../../protocol/wire/errors.ts";
import { libraryOf } from "../search/library.ts";
import { errorCode } from "../store/files.ts";
import { Workspaces } from "../store/workspaces.ts";
import { installedPlugin, PLUGIN_ID, pluginHooks } from "./codex.ts";

/** A warning leaves the canvas usable. */
export interface Finding {
  status: "ok" | "warning" | "failed";
  detail: string;
  fix?: string;
}

const ok = (detail: string): Finding => ({ status: "ok", detail });
const warning = (detail: string, fix: string): Finding => ({ status: "warning", detail, fix });
const failed = (detail: string, fix: string): Finding => ({ status: "failed", detail, fix });

const INSTALL = `Run "codex plugin marketplace add FOLDER" with the folder of your Vibe Canvas clone, then "codex plugin add ${PLUGIN_ID}".`;

export function checkNode(): Finding {
  const oldest = engines.node.replace(">=", "");
  return process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0
    ? ok(process.version)
    : failed(`${process.version} is too old`, `Install Node ${oldest} or later.`);
}

export async function checkPlugin(): Promise<Finding> {
  try {
    const plugin = await installedPlugin();
    if (!plugin) return failed("not installed in Codex", INSTALL);
    if (!plugin.enabled) return failed("disabled in Codex", "Enable it under /plugins in Codex.");
    return plugin.version === version
      ? ok(`${version}, installed in Codex`)
      : warning(`Codex has ${plugin.version}, and this command is ${version}`, INSTALL);
  } catch (error) {
    return errorCode(error) === "ENOENT"
      ? warning(
          "no codex command on PATH, so it was not checked",
          'Run "npm install -g @openai/codex", unless you use another host.',
        )
      : failed(`Codex could not list its plugins (${messageOf(error).trim()})`, "Update Codex.");
  }
}

export async function checkHooks(root: string): Promise<Finding> {
  const trust =
    "Run /hooks in the Codex CLI and trust the vibe-canvas hooks. Every update needs this again.";
  try {
    const hooks = await pluginHooks(root);
    if (hooks.length === 0) return warning("Codex lists none", "Install and enable the plugin.");
    return hooks.every(({ trustStatus }) => trustStatus === "trusted")
      ? ok("trusted")
      : warning("not trusted, so the model retypes each message", trust);
  } catch (error) {
    return warning(`not checked (${messageOf(error)})`, trust);
  }
}

export function checkDataFolder(root: string): Finding {
  try {
    const workspace = new Workspaces().at(root);
    const { path, sessions } = workspace.folder;
    let nearest = sessions;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
    accessSync(nearest, constants.R_OK | constants.W_OK);
    if (nearest !== sessions) return ok(`${path} will be made with the first canvas`);

    const { canvases, unreadable } = libraryOf(workspace);
    if (unreadable.length > 0) {
      return failed(
        unreadable.join("\n"),
        'Mend each file, restore it from a backup, or remove it with "vibe-canvas delete ID".',
      );
    }
    return statSync(path).mode & 0o077
      ? warning(`other users can read ${path}`, `Run: chmod -R go= "${path}"`)
      : ok(`${path}, canvases: ${canvases.length}`);
  } catch (error) {
    return failed(
      messageOf(error),
      "Pass a folder you can write to as --workspace, or set VIBE_CANVAS_DATA_DIR to one.",
    );
  }
}
