import type Koa from "koa";
import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS, PING_INTERVAL_MS } from "../../protocol/base/limits.ts";
import type { Session } from "../../protocol/facts/session.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { watchElsewhere } from "./elsewhere.ts";
import { pendingShow } from "./show.ts";

const SHOW_INTERVAL_MS = 200;

/** The SSE route. It carries no content; the page fetches what changed. */
export class EventStreams {
  private open = 0;

  serve(context: Koa.Context, workspace: Workspace, canvas: Canvas): void {
    if (this.open >= LIMITS.eventStreams) {
      throw new CanvasError(
        "busy",
        `At the limit of ${LIMITS.eventStreams} event streams; poll the revision instead.`,
      );
    }
    const current = canvas.read();
    const { res } = context;
    context.respond = false;
    res.writeHead(200, { "Content-Type": "text/event-stream" });

    let sent: Pick<Session, "revision" | "updatedAt"> | undefined;
    const announce = (session?: Session): void => {
      // Ending the stream makes the page ask, and so learn why the canvas cannot be read.
      if (!session) return void res.destroy();
      const { revision, updatedAt } = session;
      // Node would hold the event back until the tool call that committed has done all its deriving.
      res.cork();
      if (revision !== sent?.revision)
        res.write(`event: revision\nid: ${revision}\ndata: ${JSON.stringify({ revision })}\n\n`);
      else if (updatedAt !== sent.updatedAt) res.write("event: replaced\ndata: {}\n\n");
      res.uncork();
      sent = { revision, updatedAt };
    };
    announce(current);
    const stopWatching = canvas.watch(announce);
    const stopFollowing = watchElsewhere(workspace, canvas.id, () =>
      res.write("event: elsewhere\ndata: {}\n\n"),
    );
    const pings = setInterval(() => res.write("event: ping\ndata: {}\n\n"), PING_INTERVAL_MS);
    let shownAt = pendingShow(canvas)?.at;
    const shows = setInterval(() => {
      const show = pendingShow(canvas);
      if (show && show.at !== shownAt) res.write(`event: show\ndata: ${JSON.stringify(show)}\n\n`);
      shownAt = show?.at;
    }, SHOW_INTERVAL_MS);
    this.open++;
    res.on("close", () => {
      this.open--;
      clearInterval(pings);
      clearInterval(shows);
      stopWatching();
      stopFollowing();
    });
  }
}
