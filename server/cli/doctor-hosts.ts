// One working host is enough, so what another lacks is no failure.
import { version } from "../../package.json";
import { messageOf } from "../../protocol/base/errors.ts";
import { errorCode } from "../base/files.ts";
import {
  combined,
  failed,
  ok,
  warning,
  type Check,
  type Finding,
  type HostInstallation,
  type InstalledPlugin,
} from "../hosts/common/findings.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { TOOLS, type Tool } from "../mcp/tools/tools.ts";

interface Survey {
  host: HostInstallation;
  isAbsent?: boolean;
  plugin?: InstalledPlugin;
  problem?: string;
}

export async function checkHosts(
  root: string,
): Promise<{ plugin: Finding; hooks: Finding; hooksOffIn: string[]; further: Check[] }> {
  const hosts = await Promise.all(HOSTS.map((host) => host.installation()));
  const tools = Object.entries<Tool>(TOOLS)
    .filter(([, { hostOnly }]) => !hostOnly)
    .map(([name, { destructive }]) => ({ name, destructive }));
  const surveys = await Promise.all(hosts.map((host) => survey(host, root)));
  const inUse = surveys.filter(({ plugin }) => plugin?.enabled).map(({ host }) => host);
  const present = surveys.filter(({ isAbsent }) => !isAbsent);
  const hooks = await Promise.all(inUse.map(async (host) => host.checkHooks(root)));
  return {
    plugin:
      present.length > 0
        ? combined(present.map((found) => checkPlugin(found, inUse.length > 0)))
        : noHost(hosts),
    hooks:
      hooks.length > 0
        ? combined(hooks)
        : warning(
            "not checked, since no host has the plugin enabled",
            "Install and enable the plugin.",
          ),
    hooksOffIn: inUse.filter((_, index) => hooks[index]?.areOff).map(({ name }) => name),
    further: inUse.flatMap((host) => host.furtherChecks?.(root, tools) ?? []),
  };
}

async function survey(host: HostInstallation, root: string): Promise<Survey> {
  try {
    return { host, plugin: await host.plugin(root) };
  } catch (error) {
    return errorCode(error) === "ENOENT"
      ? { host, isAbsent: true }
      : { host, problem: messageOf(error).trim() };
  }
}

function noHost(hosts: HostInstallation[]): Finding {
  return warning(
    `no ${hosts.map(({ command }) => command).join(" or ")} command on PATH, so it was not checked`,
    `Run ${hosts.map(({ fixes }) => `"${fixes.getHost}"`).join(" or ")}, unless you use another host.`,
  );
}

function checkPlugin(
  { host: { name, fixes }, plugin, problem }: Survey,
  someHostWorks: boolean,
): Finding {
  const unusable = someHostWorks ? warning : failed;
  if (problem !== undefined)
    return unusable(
      `${name} could not list its plugins (${problem})`,
      `Check its settings, or update ${name}.`,
    );
  if (!plugin) return (someHostWorks ? ok : failed)(`not installed in ${name}`, fixes.install);
  if (!plugin.enabled) return unusable(`disabled in ${name}`, fixes.enable);
  return plugin.version === version
    ? ok(`${version}, installed in ${name}`)
    : warning(`${name} has ${plugin.version}, and this command is ${version}`, fixes.update);
}
