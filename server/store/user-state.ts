// What belongs to the user and not to a workspace, where a cloned repository could set it.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type * as z from "zod";
import { SideFile } from "./side-files.ts";

function userStateFolder(): string {
  return join(homedir(), ".local", "state", "vibe-canvas");
}

export function hasUserState(): boolean {
  return existsSync(userStateFolder());
}

export function userFile<Value>(name: string, schema: z.ZodType<Value>): SideFile<Value> {
  const path = userStateFolder();
  const prepareSubfolder = (): Promise<unknown> => mkdir(path, { recursive: true, mode: 0o700 });
  return new SideFile({ path, prepareSubfolder }, name, schema);
}
