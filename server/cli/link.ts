import type { Workspace } from "../canvas/workspace.ts";
import type { Workspaces } from "../canvas/workspaces.ts";
import { addressAt, ViewerServer } from "../http/viewer-server.ts";
import { portFile } from "../store/side-files.ts";

/**
 * Where `serve` will show a canvas, or with no id, the library. A port that was given out before
 * is not tried: whoever holds it is most likely a host's server, which shows this canvas too.
 */
export async function linkTo(
  workspaces: Workspaces,
  workspace: Workspace,
  id?: string,
): Promise<string> {
  const port = portFile(workspace.folder, id).read() ?? portFile(workspace.folder).read();
  if (port !== undefined) return addressAt(port, workspace, id);
  const viewer = new ViewerServer(workspaces);
  return viewer.urlOf(workspace, id).finally(() => viewer.close());
}
