// A pick, pin or hide holds through whatever the model sends later.
import { describe, expect, test } from "vitest";
import {
  claim,
  evidence,
  link,
  merge,
  saying,
  status,
  topic,
  turn,
} from "../support/operations.ts";
import { expectOutlets, modelViews, replyTo, sharedExports } from "../support/outlets.ts";
import { startCanvas } from "../support/server.ts";

const start = (...turns) => startCanvas({ turns });
const claimOf = async (canvas, id) => (await canvas.json()).claims.find((each) => each.id === id);
const quotesOf = (found) => found.evidence.map(({ quote }) => quote);

describe("a merge", () => {
  test.each([
    ["into a pinned one", "pinned", [merge("h", "k")]],
    ["into a plain one", null, [merge("h", "k")]],
    ["with a pinned one merged into it", "pinned", [merge("k", "h")]],
    ["with a plain one merged into it", null, [merge("k", "h")]],
    ["through a third", null, [merge("h", "m"), merge("m", "k")]],
  ])("of a hidden claim %s keeps it out, and the other in", async (_, mark, merges) => {
    const opened = await start(
      saying("h", "Dismiss Quillon"),
      saying("k", "Cut costs"),
      saying("m", "Trim payroll"),
    );
    const { server, canvas } = opened;
    await canvas.mark("h", "hidden");
    if (mark) await canvas.mark("k", mark);
    for (const each of merges) await server.sync(turn("Those are the same", [each]));

    const showing = (await canvas.json()).claims.filter((each) => each.mark !== "hidden");
    expectOutlets(
      {
        page: JSON.stringify(showing),
        ...(await sharedExports(opened)),
        ...(await modelViews(opened)),
        claim: await replyTo(server, "get", { claimId: "k" }),
      },
      { out: /quillon/i, shown: "Cut costs" },
    );
    expect(showing.find(({ text }) => text === "Cut costs")?.mark ?? null).toBe(mark);
  });

  const decision = saying("db", "Use Postgres", { type: "decision" });
  const unquoted = turn("Go on", [claim("u", "Rent a database"), claim("v", "Rent a server")]);
  const retraction = turn("Forget hosting", [status("u", "retracted", "Forget hosting")]);
  const standingQuotes = async (canvas) =>
    (await canvas.json()).claims.filter((each) => each.status === "active").flatMap(quotesOf);

  test.each([
    ["a retracted claim into it", retraction, [merge("u", "db")]],
    ["it into a retracted claim", retraction, [merge("db", "u")]],
    ["a retracted claim into it through a third", retraction, [merge("u", "v"), merge("v", "db")]],
    [
      "a done claim into it",
      turn("Did that", [status("u", "done", "Did that")]),
      [merge("u", "db")],
    ],
    [
      "a superseded claim into it",
      saying("own", "Host it ourselves", {}, link("own", "supersedes", "u")),
      [merge("u", "db")],
    ],
  ])("never closes a quoted decision: %s", async (_, closing, merges) => {
    const { canvas } = await start(decision, unquoted, closing, turn("Tidy up", merges));
    expect(await standingQuotes(canvas)).toContain("Use Postgres");
  });

  test("never closes a quoted decision when the retraction is picked again afterwards", async () => {
    const { server, canvas } = await start(decision, unquoted, retraction);
    await canvas.pick("t3", false);
    await server.sync(turn("Tidy up", [merge("u", "db")]));
    await canvas.pick("t3", true);
    expect(await standingQuotes(canvas)).toContain("Use Postgres");
  });
});

describe("evidence alone asserts no wording", () => {
  const budget = [saying("b", "The budget is 90k"), saying("b", "The budget is 125k")];
  const repeat = turn("That budget is firm", [evidence("b", "That budget is firm")]);

  test.each([
    ["once", [repeat]],
    ["twice", [turn("As I said", [evidence("b", "As I said")]), repeat]],
  ])("given %s, it joins the wording that stands among the picked turns", async (_, repeats) => {
    const opened = await start(...budget, ...repeats);
    const { canvas } = opened;
    const before = await claimOf(canvas, "b");
    await canvas.pick("t2", false);
    const reverted = await claimOf(canvas, "b");
    expect.soft(reverted.text).toBe("The budget is 90k");
    expect(quotesOf(reverted)).toContain("That budget is firm");
    expectOutlets(
      { ...(await sharedExports(opened)), ...(await modelViews(opened)) },
      { out: /125k/, shown: "The budget is 90k" },
    );

    await canvas.pick("t2", true);
    expect(await claimOf(canvas, "b")).toEqual({ ...before, text: "The budget is 125k" });
  });

  test("given while the correction is un-picked, it does not undo that correction later", async () => {
    const { server, canvas } = await start(...budget);
    await canvas.pick("t2", false);
    await server.sync(repeat);
    expect((await claimOf(canvas, "b")).text).toBe("The budget is 90k");
    await canvas.pick("t2", true);
    expect((await claimOf(canvas, "b")).text).toBe("The budget is 125k");
  });

  test.each(["after", "before"])(
    "a wording un-picked %s the evidence came appears nowhere, and the quote stays",
    async (when) => {
      const opened = await start(saying("s", "We may sell to Zanzibar"));
      const { server, canvas } = opened;
      if (when === "before") await canvas.pick("t1", false);
      await server.sync(turn("That is still on", [evidence("s", "still on")]));
      if (when === "after") await canvas.pick("t1", false);

      const { claims } = await canvas.json();
      expect(claims.flatMap(quotesOf)).toEqual(["still on"]);
      expectOutlets(
        {
          page: JSON.stringify(claims),
          ...(await sharedExports(opened)),
          ...(await modelViews(opened)),
          claim: await replyTo(server, "get", { claimId: "s" }),
        },
        { out: /zanzibar/i },
      );
      await canvas.pick("t1", true);
      expect((await claimOf(canvas, "s")).text).toBe("We may sell to Zanzibar");
    },
  );
});

test.each([
  ["hidden", (canvas) => canvas.mark("pay", "hidden")],
  ["un-picked", (canvas) => canvas.pick("t2", false)],
])("a link to a claim that is %s does not pass to the topic with its id", async (_, takeOut) => {
  const opened = await start(
    turn("We have cash", [
      topic("pay", "Salaries"),
      claim("cash", "We have cash", "We have cash"),
      claim("band", "Bands are public", undefined, { primaryTopicId: "pay" }),
    ]),
    saying("pay", "Raise wages"),
    turn("One allows the other", [link("cash", "supports", "pay")]),
  );
  const drawingLinks = async () => {
    const { md, html, canvas } = await sharedExports(opened);
    return { md: md.toLowerCase(), html: html.toLowerCase(), canvas: canvas.toLowerCase() };
  };
  expectOutlets(await drawingLinks(), { shown: "supports" });
  await takeOut(opened.canvas);
  expectOutlets(await drawingLinks(), { out: /supports/, shown: "we have cash" });
});

test("every claim id that the JSON export shows can be pinned from a browser", async () => {
  const { server, canvas } = await start();
  for (const [index, id] of [".", "..", " .. ", "...", "%2e", "a/..", "a?b#c", "a\\b"].entries()) {
    const text = `Point ${index}`;
    const { warnings } = await server.sync(saying(id, text));
    const kept = (await canvas.json()).claims.find((each) => each.text === text);
    if (kept) await canvas.mark(kept.id, "pinned");
    const isPinned = kept && (await claimOf(canvas, kept.id)).mark === "pinned";
    expect.soft(kept ? isPinned : warnings.length > 0, `the id "${id}"`).toBe(true);
  }
});

test("a pin outlasts a hide, and a second undo takes the pin", async () => {
  const opened = await start(saying("a", "Cut costs"), saying("b", "Hire a designer"));
  const { server, canvas } = opened;
  const markAfter = async (mark) => {
    expect((await canvas.mark("a", mark)).status).toBe(200);
    return (await claimOf(canvas, "a")).mark;
  };
  expect(await markAfter("pinned")).toBe("pinned");
  expect(await markAfter("hidden")).toBe("hidden");
  expect((await sharedExports(opened)).md).not.toContain("Cut costs");
  await server.sync(turn("As I said", [evidence("a", "As I said")]));
  await canvas.pick("t2", false);
  expect(await markAfter(null)).toBe("pinned");
  expect(await markAfter(null)).toBeUndefined();
});
