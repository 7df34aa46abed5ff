import { name } from "../../../package.json";

export const PLUGIN_ID = `${name}@${name}`;
export const PATIENCE_MS = 20_000;

/** A warning leaves the canvas usable. */
export interface Finding {
  status: "ok" | "warning" | "failed";
  detail: string;
  fix?: string;
}

/** A warning may also mean that they could not be checked. */
export type HooksFinding = Finding & { areOff?: true };

export type Check = Finding & { name: string };

export interface InstalledPlugin {
  version?: string | null;
  enabled: boolean;
}

export interface OfferedTool {
  name: string;
  destructive?: boolean;
}

/** What `doctor` asks of a host. Every question only reads. */
export interface HostInstallation {
  name: string;
  command: string;
  fixes: { getHost: string; install: string; enable: string; update: string };
  /** Rejects with ENOENT if the host is not on this machine. */
  plugin(root: string): Promise<InstalledPlugin | undefined>;
  checkHooks(root: string): HooksFinding | Promise<HooksFinding>;
  furtherChecks?(root: string, tools: OfferedTool[]): Check[];
}

export const ok = (detail: string): Finding => ({ status: "ok", detail });
export const warning = (detail: string, fix: string): Finding => ({
  status: "warning",
  detail,
  fix,
});
export const failed = (detail: string, fix: string): Finding => ({ status: "failed", detail, fix });

/** The worst status, with every detail and every fix. */
export function combined(findings: Finding[]): Finding {
  const status = (["failed", "warning"] as const).find((bad) =>
    findings.some(({ status }) => status === bad),
  );
  const fix = findings.flatMap(({ fix }) => fix ?? []).join("\n");
  return {
    status: status ?? "ok",
    detail: findings.map(({ detail }) => detail).join("\n"),
    ...(fix && { fix }),
  };
}
