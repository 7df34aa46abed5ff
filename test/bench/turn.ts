// The server's time for a whole turn, and for what is asked straight after one.
import { floorOf, withServer } from "./canvas.ts";
import { PATHS, revisionIn, withThread } from "./thread.ts";
import { medians, timeOf } from "./timing.ts";

export function measureTurn(size, options) {
  return withThread(size, options, ({ session, path, play }) =>
    medians(21, { floor: floorOf(session, path), turn: play }),
  );
}

/** The first of each is not a sample: it builds what the later ones extend. */
export function measureAfterTurn(size, { replies }) {
  return withThread(size, { ...PATHS.hooks, replies }, async ({ server, session, path, play }) => {
    let sinceRevision = revisionIn(await server.projection());
    let since;
    const search = () => server.tool("search", { query: "what did we decide about billing?" });
    await search();
    return medians(7, {
      floor: floorOf(session, path),
      turn: () => {
        since = new Date().toISOString();
        return play();
      },
      changes: () =>
        timeOf(
          async () => (sinceRevision = revisionIn(await server.projection({ sinceRevision }))),
        ),
      news: () => timeOf(() => server.tool("get", { since })),
      search: () => timeOf(search),
    });
  });
}

export function measureIdleHook() {
  return withServer((server) =>
    medians(300, {
      ping: () => timeOf(() => server.client.ping()),
      hook: (round) => timeOf(() => server.hook({ prompt: "Fix the build", turnId: `h${round}` })),
    }),
  );
}
