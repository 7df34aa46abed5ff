import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import pLimit from "p-limit";
import type { ServedBy } from "../../protocol/wire/routes.ts";
import { logFault } from "../base/printable.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Workspaces } from "../canvas/workspaces.ts";
import { portFile } from "../store/side-files.ts";

const LOOPBACK = "127.0.0.1";

export async function addressAt(
  port: number,
  workspace: Workspace,
  canvasId?: string,
): Promise<string> {
  const query = new URLSearchParams({
    ...(canvasId && { session: canvasId }),
    key: await workspace.libraryKey(),
  });
  return `http://${LOOPBACK}:${port}/?${query}`;
}

/** Listens wherever open tabs expect to find their canvases. Every port serves every canvas. */
export class ViewerServer {
  private readonly servers = new Map<number, Server>();
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly workspaces: Workspaces,
    private readonly servedBy: ServedBy = "terminal",
  ) {}

  /** The address of a canvas, or with no id, of the library. It is the last one given if that port is free. */
  async urlOf(workspace: Workspace, canvasId?: string): Promise<string> {
    const { folder } = canvasId === undefined ? workspace : workspace.canvas(canvasId);
    const [own, shared] = [portFile(folder, canvasId), portFile(workspace.folder)];
    const port = await this.listenOnFirstFree([
      own.read(),
      shared.read(),
      ...this.servers.keys(),
      0,
    ]);
    if (port === undefined) throw new Error(`Could not listen on any port of ${LOOPBACK}.`);
    if (own.read() !== port) await own.writeIfPossible(port);
    if (shared.read() === undefined) await shared.writeIfPossible(port);
    return addressAt(port, workspace, canvasId);
  }

  /** After a restart, takes the canvas's port again in the background. */
  revive({ folder, id }: Pick<Canvas, "folder" | "id">): void {
    this.listenOnFirstFree([portFile(folder, id).read()]).catch(logFault);
  }

  /** Stops listening, and resolves once pending writes are on disk. */
  async close(): Promise<void> {
    await this.inTurn(() => undefined);
    for (const server of this.servers.values()) server.close();
    await this.workspaces.settled();
    for (const server of this.servers.values()) server.closeAllConnections();
  }

  private listenOnFirstFree(ports: (number | undefined)[]): Promise<number | undefined> {
    return this.inTurn(async () => {
      for (const port of ports) {
        if (port === undefined) continue;
        const bound = this.servers.has(port) ? port : await this.listen(port);
        if (bound !== undefined) return bound;
      }
      return undefined;
    });
  }

  private async listen(port: number): Promise<number | undefined> {
    // Koa loads only once there is a canvas to show.
    const server = (await import("./app.ts")).createHttpServer(this.workspaces, this.servedBy);
    try {
      await once(server.listen(port, LOOPBACK), "listening");
    } catch {
      return undefined;
    }
    const bound = (server.address() as AddressInfo).port;
    this.servers.set(bound, server);
    return bound;
  }
}
