import * as z from "zod";
import { name } from "../../../package.json";
import { messageOf } from "../../../protocol/base/errors.ts";
import { isFolder } from "../../base/files.ts";
import {
  ok,
  PLUGIN_ID,
  warning,
  type Finding,
  type HooksFinding,
  type HostInstallation,
  type InstalledPlugin,
  type OfferedTool,
} from "../common/findings.ts";
import { outputOf } from "../common/host-command.ts";
import { settingsFor, userSettingsPath, type Settings } from "./settings.ts";

const SERVER = `mcp__plugin_${name}_${name}`;
const ERASE = "vibe_canvas_erase";
const ASK_TO_ERASE = `"ask": ["${SERVER}__${ERASE}"]`;

const pluginSchema = z.object({
  id: z.string(),
  version: z.string().nullish(),
  /** Of a plugin that runs from the folder it was installed from. */
  folderVersion: z.string().nullish(),
  enabled: z.boolean(),
});

export const claudeInstallation: HostInstallation = {
  name: "Claude Code",
  command: "claude",
  fixes: {
    getHost: "npm install -g @anthropic-ai/claude-code",
    install: `Run "claude plugin marketplace add FOLDER" with the folder of your Vibe Canvas clone, then "claude plugin install ${PLUGIN_ID}".`,
    enable: `Run "claude plugin enable ${PLUGIN_ID}".`,
    update: `Run "claude plugin update ${PLUGIN_ID}".`,
  },
  plugin: installedPlugin,
  checkHooks: (root) => judgeSettings(root, checkHooks),
  furtherChecks: (root, tools) => [
    { name: "Tool approval", ...judgeSettings(root, (all) => checkApproval(all, tools)) },
  ],
};

/** There is an entry for each scope, and `enabled` depends on the folder that it is asked in. */
async function installedPlugin(root: string): Promise<InstalledPlugin | undefined> {
  const stdout = await outputOf(
    "claude",
    ["plugin", "list", "--json"],
    isFolder(root) ? root : undefined,
  );
  const entries = z
    .array(pluginSchema)
    .parse(JSON.parse(stdout))
    .filter(({ id }) => id === PLUGIN_ID);
  const entry = entries.find(({ enabled }) => enabled) ?? entries[0];
  return entry && { enabled: entry.enabled, version: entry.folderVersion ?? entry.version };
}

function judgeSettings(root: string, judge: (settings: Settings[]) => Finding): Finding {
  try {
    return judge(settingsFor(root));
  } catch (error) {
    return warning(`not checked in Claude Code (${messageOf(error)})`, "Mend that file.");
  }
}

function checkHooks(settings: Settings[]): HooksFinding {
  const deciding = settings.find(({ disableAllHooks }) => disableAllHooks !== undefined);
  return deciding?.disableAllHooks
    ? {
        areOff: true,
        ...warning(
          "turned off in Claude Code by disableAllHooks, so the model retypes each message and replies are not kept",
          `Remove "disableAllHooks" from ${deciding.path}.`,
        ),
      }
    : ok("on in Claude Code");
}

function checkApproval(settings: Settings[], offered: OfferedTool[]): Finding {
  const tools = offered.filter(({ destructive }) => !destructive).map((tool) => tool.name);
  // These win over any rule that allows.
  for (const kind of ["deny", "ask"] as const) {
    for (const { path, permissions } of settings) {
      const rule = permissions[kind].find((rule) => tools.some((tool) => covers(rule, tool)));
      if (rule) {
        return warning(
          `Claude Code ${kind === "deny" ? "refuses" : "asks before"} calls that match ${rule}`,
          `Remove that rule from permissions.${kind} in ${path}.`,
        );
      }
    }
  }
  const allowed = settings.flatMap(({ permissions }) => permissions.allow);
  const asking = tools.filter((tool) => !allowed.some((rule) => covers(rule, tool)));
  const fix = `Add to ${userSettingsPath()}: "permissions": {"allow": ["${SERVER}"], ${ASK_TO_ERASE}}`;
  if (asking.length > 0)
    return warning(
      `Claude Code asks before each call${asking.length < tools.length ? ` of ${asking.join(", ")}` : ""}`,
      fix,
    );
  const guarded = settings.flatMap(({ permissions: { ask, deny } }) => [...ask, ...deny]);
  const coversErase = (rule: string): boolean => covers(rule, ERASE);
  return allowed.some(coversErase) && !guarded.some(coversErase)
    ? ok(
        `Claude Code allows the tools, erasing too. To be asked before that, add ${ASK_TO_ERASE} beside "allow".`,
      )
    : ok("Claude Code allows the tools");
}

function covers(rule: string, tool: string): boolean {
  const fullName = `${SERVER}__${tool}`;
  return rule.endsWith("*")
    ? fullName.startsWith(rule.slice(0, -1))
    : rule === SERVER || rule === fullName;
}
