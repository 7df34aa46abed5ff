// Whether every new task in a workspace gets a canvas.
import * as z from "zod";
import { digest } from "../base/digest.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { SideFile } from "../store/side-files.ts";
import { userFile } from "../store/user-state.ts";

const switchSchema = z.object({ workspace: z.string(), onSince: z.string() });

/** By the folder that the user works in, since many may share one data folder. */
function placeOf({ place, folder }: Workspace): string {
  return place?.main ?? folder.path;
}

function fileOf(workspace: Workspace): SideFile<z.infer<typeof switchSchema>> {
  return userFile(`project-${digest(placeOf(workspace))}`, switchSchema);
}

/** Undefined while the project is off. */
export function onSince(workspace: Workspace): string | undefined {
  return fileOf(workspace).read()?.onSince;
}

export async function turnProject(workspace: Workspace, isOn: boolean): Promise<void> {
  const file = fileOf(workspace);
  if (!isOn) return file.remove();
  const state = {
    workspace: placeOf(workspace),
    onSince: onSince(workspace) ?? new Date().toISOString(),
  };
  await file.write(state, { flush: true });
}
