// The benchmark's parts. Each resolves to its rows of the targets' table, and the figures behind them.
import { launchChromium } from "../support/chromium.js";
import { SAMPLES } from "../support/conversations.ts";
import { asNotes } from "../support/operations.ts";
import { syntheticTurns } from "../support/synthetic.ts";
import { conversationTokens, skillTokens, toolTokens, writtenTokens } from "../support/tokens.ts";
import { withServer } from "./canvas.ts";
import { measureFirstPaint } from "./first-paint.ts";
import { measureIdleTraffic } from "./idle.ts";
import { measureLibrary } from "./library.ts";
import { measureArrowKey, measurePage } from "./page.ts";
import { measureProject } from "./project.ts";
import { measureQuestions } from "./questions.ts";
import { byLength, number, row, table, target } from "./report.ts";
import { measureServer, measureStart } from "./server.ts";
import { PATHS } from "./thread.ts";
import { measureAfterTurn, measureIdleHook, measureTurn } from "./turn.ts";

const SIZES = [100, 1_000, 10_000];
const REPLIES = [
  [true, "replies on every turn"],
  [false, "replies on the newest"],
];

async function withBrowser(measure) {
  const browser = await launchChromium();
  try {
    return await measure(browser);
  } finally {
    await browser.close();
  }
}

async function inTurn(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

async function idle() {
  const bytes = await withBrowser(measureIdleTraffic);
  return { targets: [target("Idle traffic in a minute", bytes, 1_000, "bytes")] };
}

async function tokens() {
  const read = (hooks) =>
    withServer((server) => conversationTokens(server, syntheticTurns(100), { hooks }));
  const { turns } = SAMPLES.en;
  const written = writtenTokens(turns.map(asNotes)) / writtenTokens(turns);
  return {
    targets: [
      target("Read by the model in 100 turns, with hooks", await read(true), 20_000, "tokens"),
      target("Read by the model in 100 turns, without hooks", await read(false), 20_000, "tokens"),
      target("Written for a turn of the sample as notes, over as objects", written, 0.5),
      target("Tool list and instructions", await withServer(toolTokens), 850, "tokens"),
      target("Skill", skillTokens(), 1_400, "tokens"),
    ],
  };
}

async function questions() {
  const rows = (await measureQuestions()).map(({ name, asked, found }) => row(name, asked, found));
  return { details: [table(["Conversation", "Questions", "Answered in the first ten"], rows)] };
}

async function turn() {
  const [targets, rows] = [[], []];
  for (const { label, ...path } of Object.values(PATHS))
    for (const [replies, which] of REPLIES) {
      const { turn: time, floor } = await measureTurn(1_000, { ...path, replies });
      targets.push(target(`Turn at 1,000, over the floor: ${label}; ${which}`, time / floor, 3));
      rows.push(row(`${label}; ${which}`, number(time), number(floor)));
    }
  return { targets, details: [table(["At 1,000 turns", "A turn (ms)", "The floor (ms)"], rows)] };
}

async function after() {
  const [targets, details, sizes] = [[], [], [1_000, 4_000, 10_000]];
  for (const [replies, which] of REPLIES) {
    const results = await inTurn(sizes, (size) => measureAfterTurn(size, { replies }));
    const [small, { changes, news, search, floor }, large] = results;
    const growth = Math.max(
      ...["turn", "changes", "news", "search"].map((it) => large[it] / small[it]),
    );
    targets.push(
      target(`What changed in a turn, at 4,000, over the floor; ${which}`, changes / floor, 1),
      target(`The same, asked by time; ${which}`, news / floor, 1),
      target(`A search after a turn, at 4,000, over the floor; ${which}`, search / floor, 2),
      target(`The worst of these and the turn, 10,000 over 1,000; ${which}`, growth, 12),
    );
    details.push(
      byLength(sizes, results, {
        floor: `The floor, with ${which} (ms)`,
        turn: "A whole turn, with hooks and a sync (ms)",
        changes: "What changed in it (ms)",
        news: "The same, asked by time (ms)",
        search: "A search straight after it (ms)",
      }),
    );
  }
  return { targets, details };
}

async function server() {
  const [start, { hook, ping }] = [await measureStart(), await measureIdleHook()];
  const results = await inTurn(SIZES, measureServer);
  const [, medium, large] = results;
  const times = {
    sync: "Sync (ms)",
    pick: "Pick (ms)",
    syncAfterPick: "Sync after a pick (ms)",
    hook: "Prompt hook, with recall (ms)",
    load: "First open and whole projection (ms)",
  };
  const growth = Math.max(...Object.keys(times).map((name) => large[name] / medium[name]));
  return {
    targets: [
      target("Sync at 1,000 turns, over the floor", medium.sync / medium.floor, 2),
      target(
        "The same, with a pick between syncs",
        medium.syncAfterPick / medium.floorAfterPick,
        2,
      ),
      target("Pick at 1,000 turns, over the floor", medium.pick / medium.floorAfterPick, 2),
      target("Server time, 10,000 turns over 1,000 (the worst row below)", growth, 12),
      target("Server memory, 10,000 turns over 1,000", large.memory / medium.memory, 12),
      target("Server memory at 1,000 turns, over bare Node", medium.memory / start.bareMemory, 4.5),
      target("Start to the `initialize` reply, over bare Node", start.server / start.bare, 4),
      target("A hook in a task with no canvas, over an MCP ping", hook / ping, 2),
    ],
    details: [
      byLength(SIZES, results, { floor: "The floor (ms)", ...times, memory: "Memory (MiB)" }),
      `The server starts in ${number(start.server)} ms. Bare Node starts in ${number(start.bare)} ms and holds ${number(start.bareMemory)} MiB.`,
    ],
  };
}

async function library() {
  const { list, search, bare, coldList, coldSearch } = await measureLibrary();
  return {
    targets: [
      target("`list` of 200 canvases, over bare Node parsing them", list / bare, 2),
      target("`search` of 200 canvases, over the same", search / bare, 4),
    ],
    details: [
      `With no cache yet, \`list\` takes ${number(coldList)} ms and \`search\` ${number(coldSearch)} ms.`,
    ],
  };
}

async function project() {
  const times = await measureProject();
  return {
    targets: [
      target(
        "`project` of 200 canvases, over bare Node parsing them",
        times.project / times.bare,
        2,
      ),
      target("A prompt hook among 200 canvases, over one alone", times.among / times.alone, 1.5),
      target("The same, when it reminds", times.amongReminding / times.aloneReminding, 1.5),
    ],
    details: [
      `Among 200 canvases, \`project\` takes ${number(times.cold)} ms with no cache yet, and \`open\` then takes ${number(times.open)} ms.`,
    ],
  };
}

function page() {
  return withBrowser(async (browser) => {
    const { without, withReplies } = await measureFirstPaint(browser, 1_000);
    const results = await inTurn(SIZES, (size) => measurePage(browser, size));
    const [small, medium] = results;
    const polled = await inTurn([100, 1_000], (size) =>
      measurePage(browser, size, { polls: true }),
    );
    const arrowKey = await measureArrowKey(browser, 1_000);
    return {
      targets: [
        target("First paint with replies, over without", withReplies / without, 1.5),
        target(
          "Sync to painted node at 100 turns, over polling",
          small.paint / polled[0].paint,
          0.1,
        ),
        target("The same at 1,000 turns", medium.paint / polled[1].paint, 0.1),
        target("Pick click to redrawn map at 1,000 turns", medium.click, 33, "ms"),
        target("Mend to redrawn map at 1,000 turns", medium.mend, 33, "ms"),
        target("Arrow key at 1,000 turns, with everything shown", arrowKey, 33, "ms"),
        target("Bytes to the page per sync, 1,000 turns over 100", medium.bytes / small.bytes, 1.1),
      ],
      details: [
        byLength(SIZES, results, {
          paint: "Sync to painted node (ms)",
          click: "Pick click to redrawn map (ms)",
          mend: "Mend to redrawn map (ms)",
          bytes: "Bytes to the page per sync",
        }),
        `When polling, a sync is painted in ${number(polled[0].paint)} ms at 100 turns and ${number(polled[1].paint)} ms at 1,000.`,
        `In Chromium ${browser.version()}, first paint takes ${number(without)} ms, and ${number(withReplies)} ms with replies.`,
      ],
    };
  });
}

/** The parts that time nothing come straight after `idle`, while its page loads. */
export const PARTS = { idle, tokens, questions, turn, after, server, library, project, page };
