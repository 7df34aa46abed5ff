import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../protocol/base/errors.ts";
import {
  ok,
  PLUGIN_ID,
  warning,
  type HooksFinding,
  type HostInstallation,
} from "../common/findings.ts";
import { hookSettings, installedPlugin } from "./queries.ts";
import { codexHome } from "./rollout-files.ts";

const INSTALL = `Run "codex plugin marketplace add FOLDER" with the folder of your Vibe Canvas clone, then "codex plugin add ${PLUGIN_ID}".`;
const TRUST =
  "Run /hooks in the Codex CLI and trust the vibe-canvas hooks. Every update needs this again.";

export const codexInstallation: HostInstallation = {
  name: "Codex",
  command: "codex",
  fixes: {
    getHost: "npm install -g @openai/codex",
    install: INSTALL,
    enable: "Enable it under /plugins in Codex.",
    update: INSTALL,
  },
  plugin: installedPlugin,
  checkHooks,
};

async function checkHooks(root: string): Promise<HooksFinding> {
  const lacking = (state: string, fix: string): HooksFinding => ({
    ...warning(`${state}. ${withoutHooks()}`, fix),
    areOff: true,
  });
  try {
    const { isFeatureOn, hooks } = await hookSettings(root);
    if (!isFeatureOn) {
      return lacking(
        "turned off in Codex by features.hooks = false",
        `Remove that setting from ${join(codexHome(), "config.toml")}, or from the project's .codex/config.toml.`,
      );
    }
    if (hooks.length === 0) return lacking("Codex lists none", INSTALL);
    const disabled = hooks.filter(({ enabled }) => !enabled).map(({ eventName }) => eventName);
    if (disabled.length > 0) {
      return lacking(
        `disabled in Codex (${disabled.join(", ")})`,
        "Run /hooks in the Codex CLI, and enable and trust the vibe-canvas hooks.",
      );
    }
    return hooks.every(({ trustStatus }) => trustStatus === "trusted")
      ? ok("trusted in Codex")
      : lacking("not trusted in Codex", TRUST);
  } catch (error) {
    return warning(`not checked in Codex (${messageOf(error)})`, TRUST);
  }
}

function withoutHooks(): string {
  const rollouts = join(codexHome(), "sessions");
  try {
    accessSync(rollouts, constants.R_OK | constants.X_OK);
    return `Your words and the replies still come from the transcript in ${rollouts}.`;
  } catch {
    return `While there is no readable transcript in ${rollouts}, the model retypes each message and replies are not kept.`;
  }
}
