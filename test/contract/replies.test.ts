// Where the assistant's replies go, and where they never do.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { callCli } from "../support/call-cli.ts";
import { temporaryFolder } from "../support/folders.ts";
import { claim, link, saying, status, turn } from "../support/operations.ts";
import { expectOutlets, modelViews, replyTo, sharedExports } from "../support/outlets.ts";
import { startCanvas } from "../support/server.ts";

const start = (...turns) => startCanvas({ turns });
const OFFER = "Adopt an outbox";
const REPLY = `1. **${OFFER}**\n2. Rent a mainframe\n\nIt listens on 8080. I wrote the spec.`;
const TURNS = [
  turn(
    "Ideas? Which port? Write a spec.",
    [
      claim("q", "Which port?", "Which port?", { type: "question" }),
      claim("task", "Write a spec", "Write a spec", { type: "action" }),
    ],
    { reply: REPLY },
  ),
  turn("ok the first", [
    claim("a", "Queue writes", "the first", { type: "decision", replyQuote: OFFER }),
    claim("port", "The port is known", undefined, { replyQuote: "It listens on 8080" }),
    link("port", "answers", "q"),
    { ...status("task", "done"), replyQuote: "I wrote the spec" },
  ]),
];

test("the json export holds replies, proposals, reports and authors", async () => {
  const { turns, claims } = await (await start(...TURNS)).canvas.json();
  expect(turns.map(({ reply }) => reply)).toEqual([REPLY, ""]);
  expect(Date.parse(turns[0].at)).not.toBeNaN();
  expect(claims.map(({ author }) => author)).toEqual(["user", "user", "accepted", "assistant"]);
  expect(claims[0].reports).toEqual([
    { turnId: "t1", quote: "It listens on 8080", claimId: "port" },
  ]);
  expect(claims[2].proposals).toEqual([{ turnId: "t1", quote: OFFER }]);
  expect(claims[2].evidence).toEqual([{ turnId: "t2", quote: "the first" }]);
});

test("get and search reach a reply, and the projection does not", async () => {
  const opened = await start(...TURNS);
  const { server } = opened;
  expect(await server.tool("get", { turnId: "t1" })).toContain(REPLY);
  expect(await server.tool("get", { claimId: "a" })).toContain(OFFER);
  expect(await server.tool("search", { query: "mainframe" })).toMatch(/reply t1: .*mainframe/);
  const { projection, changes, compaction } = await modelViews(opened);
  expectOutlets(
    { projection, changes, compaction },
    { out: /outbox|mainframe|8080/, shown: "Queue writes" },
  );
});

test("shared exports hold the proposals that count, and no other word of a reply", async () => {
  const opened = await start(...TURNS);
  const { mermaid, ...quoting } = await sharedExports(opened);
  for (const shown of [OFFER, "It listens on 8080", "I wrote the spec"])
    expectOutlets(quoting, { out: /mainframe/, shown });
  expectOutlets({ mermaid }, { out: /mainframe|outbox/ });
  for (const turnId of ["t1", "t2"]) {
    await opened.canvas.pick(turnId, false);
    expectOutlets(await sharedExports(opened), { out: /mainframe|outbox|8080|I wrote/ });
    await opened.canvas.pick(turnId, true);
  }
});

test("exports say whose words each quote is, and set a reported item apart", async () => {
  const { md, svg, canvas, mermaid } = await sharedExports(await start(...TURNS));
  for (const shown of [
    "Proposed by the assistant, accepted by you",
    "Answered by the assistant",
    "Reported done by the assistant",
  ])
    expectOutlets({ md, svg, canvas, mermaid }, { shown });
  for (const shown of ["Assistant · Turn 1", "You · Turn 2"])
    expectOutlets({ md, svg, canvas }, { shown });
  expect(md).toContain(`“the first” *(You · Turn 2)*\n  - “${OFFER}” *(Assistant · Turn 1)*`);
  expect(md).toContain("- Which port? *(Answered by the assistant)*");
  expect(
    (await (await start(...TURNS)).canvas.export("md")).split("“It listens on 8080”"),
  ).toHaveLength(2);
  expect(md).not.toMatch(/Open questions|- \[.\]/);
});

describe.each([
  ["an un-picked turn", (canvas) => canvas.pick("t1", false)],
  ["a hidden claim", (canvas) => canvas.mark("s", "hidden")],
])("a reply that retells %s", (_, takeOut) => {
  test("reaches neither an export nor the model, even where it is quoted", async () => {
    const replyQuote = "Hire before the Zanzibar deal";
    const opened = await start(
      saying("s", "We may sell to Zanzibar"),
      {
        ...saying("task", "Plan the team", { type: "action" }),
        reply: `${replyQuote}. Start small.`,
      },
      turn("Do that", [
        claim("a", "Hire soon", "Do that", { replyQuote }),
        claim("b", "Zanzibar comes second", undefined, { replyQuote }),
        { ...status("task", "done"), replyQuote },
      ]),
    );
    await takeOut(opened.canvas);
    const read = (tool, args) => replyTo(opened.server, tool, args);
    const reply = await read("get", { turnId: "t2" });
    expect(reply).toContain("[…]. Start small.");
    expectOutlets(
      { ...(await sharedExports(opened)), ...(await modelViews(opened)) },
      { out: /zanzibar/i, shown: "Hire soon" },
    );
    expectOutlets(
      {
        reply,
        accepted: await read("get", { claimId: "a" }),
        proposed: await read("get", { claimId: "b" }),
        reported: await read("get", { claimId: "task" }),
        search: await read("search", { query: "hire start small" }),
      },
      { out: /zanzibar/i },
    );
  });
});

test("hiding a claim hides its proposal and its report from the model", async () => {
  const { server, canvas } = await start(
    { ...saying("task", "Tidy up", { type: "action" }), reply: "Try kiwis. I shredded it. Bye." },
    turn("Fine", [
      claim("a", "Fruit", "Fine", { replyQuote: "Try kiwis" }),
      { ...status("task", "done"), replyQuote: "I shredded it" },
    ]),
  );
  for (const id of ["a", "task"]) await canvas.mark(id, "hidden");
  expect(await server.tool("get", { turnId: "t1" })).toContain("[…]. […]. Bye.");
});

test("the sync tool cannot store a reply", async () => {
  const { server, canvas } = await start();
  await server.sync({ userText: "Ideas?", reply: OFFER });
  expect((await canvas.json()).turns).toMatchObject([{ userText: "Ideas?", reply: "" }]);
});

test("replay stores a file's replies, so that later turns can quote them", async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "talk.json"), JSON.stringify({ turns: TURNS }));
  const run = (...args) => callCli([...args, "--workspace", cwd], { cwd });
  const { stdout, stderr } = await run("replay", "talk.json", "--instant", "--exit", "--json");
  expect(stderr).not.toContain("replyQuote");
  const exported = await run("export", JSON.parse(stdout).id, "--format", "json");
  const { turns, claims } = JSON.parse(exported.stdout);
  expect(turns.map(({ reply }) => reply)).toEqual([REPLY, ""]);
  expect(claims[2]).toMatchObject({ author: "accepted", proposals: [{ quote: OFFER }] });
});
