import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

/** Takes UTF-8 with or without a byte order mark, and throws rather than guess at anything else. */
export function readJson(path: string): unknown {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Or the folder itself. It goes by the names, and follows no link. */
export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
