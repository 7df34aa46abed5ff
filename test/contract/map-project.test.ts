// Mapping all of a project's conversations in one chat.
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { speakingTo } from "../support/client.ts";
import { readJson, sessionPath } from "../support/folders.ts";
import { bakery, pastWorkspace } from "../support/past-chats.ts";
import { texts } from "../support/project.ts";
import { joinServer } from "../support/server.ts";

const ASKED = { project: true, awaiting: true };
const addressesIn = (page) => [...page.matchAll(/^@(\S+) user/gm)].map(([, address]) => address);
const startOf = (address) => address.split("/")[0];

/** A new task, with no canvas. */
async function chatIn({ workspace }) {
  const { client } = await joinServer();
  const task = speakingTo(client, undefined, { workspace, threadId: crypto.randomUUID() });
  return {
    ...task,
    begin: () => task.tool("get", ASKED),
    next: (page = 1) => task.tool("get", { ...ASKED, page }),
    ignore: (addresses) => task.sync({ notes: addresses.map((each) => `@${each} ignored`) }),
  };
}

async function imported(past) {
  const canvases = await past.json("import", "--all");
  const idAt = (address) => canvases.find(({ id }) => id.startsWith(startOf(address))).id;
  return { ...past, canvases, idAt, chat: await chatIn(past) };
}

const firstTwo = ([asked, chose]) => `@${asked} picked
# db Storage
q question: Where are orders stored? | Where should the bakery's orders be stored?
@${chose} picked
pg decision answers q: Use Postgres | Go with Postgres
ask rule: | never add a dependency without asking me`;

const reversal = ([asked, , dropped]) => `@${dropped} picked
# db Storage
lite decision supersedes ${startOf(asked)}/pg: Use SQLite | Drop Postgres, SQLite is enough`;

test("it says how much there is, gives turns as they were said, and a later one reverses an earlier", async () => {
  const { chat, json, canvases } = await imported(bakery());
  const intro = await chat.begin();
  expect(intro).toMatch(
    /^To read: 6 turns in 3 conversations, about [\d,]+ tokens\. Tell the user/,
  );
  expect(intro).not.toContain("bakery");

  const page = await chat.next();
  const order = [...page.matchAll(/ user: (\w+)/g)].map(([, word]) => word);
  expect(order).toEqual(["Where", "Go", "Hosting", "thanks", "Back", "Receipts"]);
  const addresses = addressesIn(page);
  const rest = addresses.slice(3).map((each) => `@${each} ignored`);
  const notes = [firstTwo(addresses), reversal(addresses), ...rest];
  const done = { warnings: [], next: expect.stringContaining("All is mapped") };
  expect(await chat.sync({ notes })).toEqual(done);
  expect(await chat.sync({ notes })).toEqual(done);

  const { rules, decisions, ruledOut } = await json("project");
  expect([texts(decisions), texts(ruledOut), rules.length]).toEqual([
    ["Use SQLite"],
    ["Use Postgres"],
    1,
  ]);
  expect(ruledOut[0].at).toBe("2026-03-04T14:00:00.000Z");
  expect(await chat.begin()).toContain("No turn of this project awaits");
  expect(await json("list")).toHaveLength(canvases.length);
  await expect(chat.projection()).rejects.toThrow("No canvas is open");
});

test("another task goes on, and is told what holds and the ids in use, once", async () => {
  const past = await imported(bakery());
  const addresses = addressesIn(await past.chat.next());
  const { next } = await past.chat.sync({ notes: firstTwo(addresses) });
  expect(next).toContain("Still to map: 4 turns in 3 conversations");

  const later = await chatIn(past);
  const page = await later.next();
  const pg = `${startOf(addresses[0])}/pg`;
  expect(addressesIn(page)).toEqual(addresses.slice(2));
  expect(page).toContain(`${pg} 2026-03-02 Use Postgres`);
  expect(page).toMatch(/Already noted in .*\ndb Storage\n/);
  expect(await later.next(2)).not.toMatch(/What holds|Already noted/i);
  expect(await later.tool("get", { claimId: pg })).toContain("Go with Postgres");
  expect(await later.tool("get", { turnId: addresses[0] })).toContain("SQLite, on the shop's");

  // After a compaction, the model asks anew.
  await later.begin();
  expect(await later.next()).toContain("Use Postgres");
});

test("pages are bounded, skip nothing, and tell only what is new in what holds", async () => {
  const past = pastWorkspace();
  const long = "A long reply, with much to say. ".repeat(300);
  for (const day of ["01", "02", "03"])
    past.codex(
      Array.from({ length: 15 }, (_, at) => [`${day}T09:${10 + at}`, `Use tool${day}`, long]),
    );
  const { chat } = await imported(past);
  const pages = [];
  for (const day of ["01", "02", "03"]) {
    pages.push(await chat.next(Number(day)));
    const [first, ...rest] = addressesIn(pages.at(-1));
    await chat.sync({ notes: `@${first} picked\n# t Tools\nd decision: | Use tool${day}` });
    await chat.ignore(rest);
  }
  expect(new Set(pages.flatMap(addressesIn)).size).toBe(45);
  expect(Math.max(...pages.map((page) => Buffer.byteLength(page)))).toBeLessThan(26_001);
  expect(pages.map((page) => page.match(/\/d \S+ "Use tool\d+/g)?.join())).toEqual([
    undefined,
    '/d 2026-03-01 "Use tool01',
    '/d 2026-03-02 "Use tool02',
  ]);
});

test("the mapping chat's own words never reach a canvas that it maps", async () => {
  const { chat, workspace, idAt } = await imported(bakery());
  const addresses = addressesIn(await chat.next());
  const sessionId = idAt(addresses[0]);
  const call = { userText: "Map it all", notes: firstTwo(addresses), sessionId };
  expect((await chat.sync(call)).warnings).toEqual([expect.stringContaining("has no canvas")]);

  const own = await chat.open({ title: "Mapping" });
  expect(await chat.sync({ ...call, aiPick: "ignored" })).toMatchObject({
    turnId: "t1",
    warnings: [],
  });
  expect((await own.json()).turns.map(({ userText }) => userText)).toEqual(["Map it all"]);
  const { turns } = readJson(sessionPath(workspace, sessionId));
  expect(turns.map(({ syncs }) => syncs.length)).toEqual([1, 1, 0]);
});

test("a wrong address or a damaged canvas costs only its own turns, and an address may be shortened", async () => {
  const { chat, workspace, idAt } = await imported(bakery());
  const [first, , , , , last] = addressesIn(await chat.next());
  writeFileSync(sessionPath(workspace, idAt(last)), "{");
  const { warnings, next } = await chat.ignore([
    "00000000/t1",
    last,
    first,
    "t2",
    `${startOf(first)}/t99`,
  ]);
  expect(warnings).toEqual([
    expect.stringContaining(`No canvas's id starts with "00000000"`),
    expect.stringContaining(`In ${startOf(last)}: its turns were skipped`),
    expect.stringContaining(`In ${startOf(first)}: \`@t99\` skipped`),
  ]);
  expect(next).toMatch(/^First mend .* 3 turns in 2 conversations/);
});

test("a left-out canvas, an un-picked turn and a turn under way are passed over", async () => {
  const past = await imported(bakery());
  const addresses = addressesIn(await past.chat.next());
  const pageOf = async (address) => (await chatIn(past)).open({ sessionId: past.idAt(address) });
  await (await pageOf(addresses[0])).patch("/project", { isLeftOut: true });
  await (await pageOf(addresses[2])).pick("t1", false);
  const live = await chatIn(past);
  await live.open({ title: "Live" });
  await live.hook({ prompt: "Never synced", turnId: "h1" });
  await live.hook({ prompt: "Under way", turnId: "h2" });

  const page = await past.chat.next();
  expect([...page.matchAll(/ user: (\w+)/g)].map(([, word]) => word)).toEqual([
    "thanks",
    "Receipts",
    "Never",
  ]);
});

test("what a fork repeats is read once", async () => {
  const past = pastWorkspace();
  const shared = [
    ["01T09:00", "Yes"],
    ["01T09:00", "Yes"],
  ];
  past.claude([...shared, ["02T09:00", "Parent"]]);
  past.claude([...shared, ["03T09:00", "Fork"]]);
  const { chat } = await imported(past);
  const addresses = addressesIn(await chat.next());
  expect(addresses.map((each) => each.split("/")[1])).toEqual(["t1", "t2", "t3", "t3"]);
  expect((await chat.ignore(addresses)).next).toContain("All is mapped");
});

test("in a chat with a canvas of its own, a plain id below an address changes nothing", async () => {
  const { chat, json } = await imported(bakery());
  const addresses = addressesIn(await chat.next());
  await chat.open();
  const { warnings } = await chat.sync({ notes: `${firstTwo(addresses)}\n@t2 ignored` });
  expect(warnings).toEqual([expect.stringMatching(/@t2. skipped.*whole address/)]);
  expect(texts((await json("project")).rules)).toHaveLength(1);
});
