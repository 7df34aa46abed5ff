import { claudeCode } from "./claude/adapter.ts";
import { codex } from "./codex/adapter.ts";
import type { Caller, HookPlace, Host } from "./common/host.ts";

/** A new host is one more record here. */
export const HOSTS: Host[] = [codex, claudeCode];

/** For one server process. Any other client names no task, so its whole process is one. */
export function callerReader(hostVersion?: string): (meta: unknown, hook?: HookPlace) => Caller {
  const readers = HOSTS.map((host) => ({ host, read: host.callerReader(hostVersion) }));
  return (meta, hook) => {
    for (const { host, read } of readers) {
      const caller = read(meta, hook);
      if (caller) return { ...caller, inject: host.inject };
    }
    return { turnId: hook?.turnId };
  };
}

/** The names of those that have the plugin, and would give a new task no canvas. */
export async function hostsWithHooksOff(root: string): Promise<string[]> {
  const names = HOSTS.map(async ({ installation }) => {
    const host = await installation();
    const plugin = await host.plugin(root).catch(() => undefined);
    return plugin?.enabled && (await host.checkHooks(root)).areOff ? [host.name] : [];
  });
  return (await Promise.all(names)).flat();
}
