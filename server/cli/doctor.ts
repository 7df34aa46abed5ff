import { checkDataFolder, checkHooks, checkNode, checkPlugin } from "../installation/checks.ts";
import { printResult, type JsonOption } from "./terminal.ts";

export async function doctor(root: string, options: JsonOption): Promise<void> {
  const checks = [
    { name: "Node", ...checkNode() },
    { name: "Plugin", ...(await checkPlugin()) },
    { name: "Hooks", ...(await checkHooks(root)) },
    { name: "Data folder", ...checkDataFolder(root) },
  ];
  const isHealthy = checks.every(({ status }) => status !== "failed");
  const lines = checks.flatMap(({ name, status, detail, fix }) => [
    `${status.padEnd(8)} ${name}: ${detail}`,
    ...(fix ? [`${" ".repeat(8)} ${fix}`] : []),
  ]);
  printResult(options, { ok: isHealthy, checks }, lines);
  if (!isHealthy) process.exitCode = 1;
}
