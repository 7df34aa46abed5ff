import { checkDataFolder, checkNode } from "./doctor-checks.ts";
import { checkHosts } from "./doctor-hosts.ts";
import { printResult, type JsonOption } from "./terminal.ts";

export async function doctor(root: string, options: JsonOption): Promise<void> {
  const { plugin, hooks, further } = await checkHosts(root);
  const checks = [
    { name: "Node", ...checkNode() },
    { name: "Plugin", ...plugin },
    { name: "Hooks", ...hooks },
    { name: "Data folder", ...(await checkDataFolder(root)) },
    ...further,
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
