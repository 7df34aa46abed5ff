import { Recorder } from "../capture/recorder.ts";
import { Hosts } from "../hosts/hosts.ts";
import { ViewerServer } from "../http/viewer-server.ts";
import { Ties } from "../store/ties.ts";
import type { Workspace } from "../store/workspace.ts";
import { Workspaces } from "../store/workspaces.ts";

/** What one server process keeps between calls. */
export class ServerState {
  readonly hosts = new Hosts();
  readonly workspaces = new Workspaces();
  readonly viewer = new ViewerServer(this.workspaces, "chat");
  readonly ties = new Ties();
  /** Where each folder of the host's last led, which is near enough to look for a tie. */
  readonly hostWorkspaces = new Map<string | undefined, Workspace>();
  private readonly recorders = new Map<string, Recorder>();

  constructor(readonly defaultWorkspace: string | undefined) {}

  recorderOf(taskKey: string): Recorder {
    const recorder = this.recorders.get(taskKey) ?? new Recorder();
    this.recorders.set(taskKey, recorder);
    return recorder;
  }

  /** Resolves once the last replies and all pending writes are on disk. */
  async close(): Promise<void> {
    await Promise.all([...this.recorders.values()].map((recorder) => recorder.close()));
    await this.viewer.close();
  }
}
