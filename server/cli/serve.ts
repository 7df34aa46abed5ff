import { Workspaces } from "../canvas/workspaces.ts";
import { ViewerServer } from "../http/viewer-server.ts";
import { fullCanvasId } from "./canvas-id.ts";
import { printResult, untilStopped, type JsonOption } from "./terminal.ts";

export async function serve(
  root: string,
  idOrStart: string | undefined,
  options: JsonOption,
): Promise<void> {
  const stopped = untilStopped();
  const workspaces = new Workspaces();
  const workspace = workspaces.at(root);
  const canvasId = idOrStart === undefined ? undefined : fullCanvasId(workspace, idOrStart);
  if (canvasId !== undefined) workspace.canvas(canvasId).read();
  const viewer = new ViewerServer(workspaces);
  const url = await viewer.urlOf(workspace, canvasId);
  for (const id of workspace.canvasIds()) viewer.revive(workspace.canvas(id));
  printResult(options, { url }, [url]);
  console.error("Open it in a browser. Ctrl+C stops the server.");
  await stopped;
  await viewer.close();
}
