// What `vibe-canvas doctor` looks at. A check that does not pass says how to mend it.
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { engines } from "../../package.json";
import { messageOf } from "../../protocol/base/errors.ts";
import { isFolder } from "../base/files.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import {
  combined,
  failed,
  ok,
  warning,
  type Check,
  type Finding,
} from "../hosts/common/findings.ts";
import { unreadableIn } from "../project/shelf.ts";
import { onSince } from "../project/switch.ts";
import type { DataFolder } from "../store/data-folder.ts";
import { checkHosts } from "./doctor-hosts.ts";
import { printResult, type JsonOption } from "./terminal.ts";

function checkNode(): Finding {
  const oldest = engines.node.replace(">=", "");
  return process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0
    ? ok(process.version)
    : failed(`${process.version} is too old`, `Install Node ${oldest} or later.`);
}

function checkDataFolder(root: string): Finding {
  try {
    const workspace = new Workspaces().at(root);
    const places = combined(
      workspace.folders.map((folder) => checkPlace(folder, folder !== workspace.folder)),
    );
    const unreadable = unreadableIn(workspace);
    if (unreadable.length > 0) {
      return failed(
        unreadable.join("\n"),
        'Mend each file, restore it from a backup, or remove it with "vibe-canvas delete ID".',
      );
    }
    return places;
  } catch (error) {
    return failed(
      messageOf(error),
      "Pass a folder you can write to as --workspace, or set VIBE_CANVAS_DATA_DIR to one.",
    );
  }
}

function checkPlace(folder: DataFolder, isInWorktree: boolean): Finding {
  const { path, sessions } = folder;
  let nearest = sessions;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder`);
  accessSync(nearest, constants.R_OK | constants.W_OK);
  const count = folder.canvasIds().length;
  if (isInWorktree && count > 0) {
    return warning(
      `${path}, canvases: ${count}, which "git worktree remove" would delete`,
      `Move the files in ${sessions} to the main checkout's sessions folder.`,
    );
  }
  if (nearest !== sessions && !isInWorktree)
    return ok(`${path} will be made with the first canvas`);
  // On Windows a mode says nothing about other users.
  return process.platform !== "win32" && statSync(path).mode & 0o077
    ? warning(`other users can read ${path}`, `Run: chmod -R go= "${path}"`)
    : ok(`${path}, canvases: ${count}`);
}

/** Nothing while it is off. */
function checkProject(root: string, hooksOffIn: string[]): Check[] {
  if (!isFolder(root) || !onSince(new Workspaces().at(root))) return [];
  const finding =
    hooksOffIn.length > 0
      ? warning(
          `on, but without hooks a new task in ${hooksOffIn.join(" or ")} gets no canvas and is told nothing`,
          "See Hooks, above.",
        )
      : ok("on, so each new task here is recorded and told what holds");
  return [{ name: "Project", ...finding }];
}

export async function doctor(root: string, options: JsonOption): Promise<void> {
  const { plugin, hooks, hooksOffIn, further } = await checkHosts(root);
  const checks = [
    { name: "Node", ...checkNode() },
    { name: "Plugin", ...plugin },
    { name: "Hooks", ...hooks },
    { name: "Data folder", ...checkDataFolder(root) },
    ...further,
    ...checkProject(root, hooksOffIn),
  ];
  const isHealthy = checks.every(({ status }) => status !== "failed");
  const lines = checks.map(({ name, status, detail, fix }) =>
    [`${status.padEnd(8)} ${name}: ${detail}`, ...(fix ? [fix] : [])]
      .join("\n")
      .replaceAll("\n", `\n${" ".repeat(9)}`),
  );
  printResult(options, { ok: isHealthy, checks }, lines);
  if (!isHealthy) process.exitCode = 1;
}
