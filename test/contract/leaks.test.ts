// What the user takes out stays out: of every shared export, and of all that the model reads.
import { describe, expect, test } from "vitest";
import { claim, evidence, link, saying, status, topic, turn } from "../support/operations.ts";
import { expectOutlets, modelViews, replyTo, sharedExports } from "../support/outlets.ts";
import { startCanvas } from "../support/server.ts";

const start = (...turns) => startCanvas({ turns });
const SALE = "We may sell to Zanzibar";
const HIRE = "Hire a designer";
const RETOLD = "Hiring, ahead of the Zanzibar sale";
const hiring = (rest, ...operations) => ({ ...saying("hire", HIRE, {}, ...operations), ...rest });

describe("a retelling", () => {
  const expectKeptOut = async (opened, out) => {
    const { server } = opened;
    const listing = await server.tool("search");
    const match = await server.tool("search", { query: "hiring 招聘" });
    expectOutlets({ listing, match }, { out });
    expectOutlets(
      { ...(await sharedExports(opened)), ...(await modelViews(opened)) },
      { out, shown: HIRE },
    );
  };

  test.each([
    ["the overview", hiring({ overview: RETOLD })],
    ["a possessive", hiring({ overview: "Hiring, ahead of Zanzibar’s bid" })],
    ["capitals", hiring({ overview: "Hiring (pre-ZANZIBAR)" })],
    ["a plural", hiring({ overview: "Hiring, then vineyards" }), "Sell the vineyard", /vineyard/i],
    [
      "Chinese",
      hiring({ overview: "招聘要赶在桑给巴尔收购之前" }),
      "我们可能卖给桑给巴尔",
      /桑给巴尔/,
    ],
    ["a summary that stands in for the overview", hiring({ summary: RETOLD })],
    ["the canvas's title", hiring({ title: RETOLD })],
    ["a topic's title", hiring({}, topic("main", RETOLD))],
    ["a topic's question", hiring({}, topic("main", "Main", { question: "Before Zanzibar?" }))],
    ["an unquoted claim", hiring({}, claim("u", RETOLD))],
  ])("of an un-picked turn stays out: %s", async (_, retelling, said = SALE, out = /zanzibar/i) => {
    const opened = await start(saying("s", said));
    await opened.canvas.pick("t1", false);
    await opened.server.sync(retelling);
    await expectKeptOut(opened, out);
  });

  test.each([
    ["decision", ["adr", "brief"]],
    ["action", ["tasks", "brief"]],
  ])("in the wording of a %s leaves as its quote", async (type, formats) => {
    const opened = await start(
      saying("s", SALE, { type }),
      turn(HIRE, [claim("hire", RETOLD, HIRE, { type })]),
    );
    await opened.canvas.pick("t1", false);
    await expectKeptOut(opened, /zanzibar/i);
    for (const format of formats) expect(await opened.canvas.export(format)).toContain(HIRE);
  });

  test("stays out when the turn is un-picked afterwards, and returns with it", async () => {
    const opened = await start(saying("s", SALE), hiring({ overview: RETOLD, summary: RETOLD }));
    await opened.canvas.pick("t1", false);
    await expectKeptOut(opened, /zanzibar/i);
    await opened.canvas.pick("t1", true);
    expect((await sharedExports(opened)).md).toContain(RETOLD);
  });

  test("of a hidden claim stays out", async () => {
    const opened = await start(saying("s", SALE), hiring({ overview: RETOLD }, claim("u", RETOLD)));
    await opened.canvas.mark("s", "hidden");
    await expectKeptOut(opened, /zanzibar/i);
  });

  test("in a candidate's takeaway does not reach the model with the next message", async () => {
    const opened = await start(saying("s", SALE), hiring());
    await opened.canvas.pick("t1", false);
    await opened.server.sync({ userText: "Maybe", aiPick: "candidate", assistantTakeaway: RETOLD });
    const hook = await opened.server.hook({ prompt: "Go on", turnId: "h1" });
    expectOutlets({ hook, ...(await modelViews(opened)) }, { out: /zanzibar/i, shown: HIRE });
  });

  test("is none where a picked turn says the word too", async () => {
    const opened = await start(saying("s", SALE));
    const overview = "Zanzibar needs an office soon";
    await opened.canvas.pick("t1", false);
    await opened.server.sync({ ...saying("o", "Zanzibar needs an office"), overview });
    const outlets = { ...(await sharedExports(opened)), ...(await modelViews(opened)) };
    expectOutlets(outlets, { out: /may sell/, shown: "Zanzibar needs an office" });
    const { md, html, projection } = outlets;
    expectOutlets({ md, html, projection }, { shown: overview });
  });
});

describe("a name or an id", () => {
  const lawyer = (primaryTopicId, ...first) => ({
    userText: "Hire a lawyer",
    conceptOperations: [
      ...first,
      claim("law", "Hire a lawyer", "Hire a lawyer", { primaryTopicId }),
    ],
  });

  test.each([
    ["a topic's title", [topic("deal", "Zanzibar sale")], lawyer("deal")],
    ["a topic's question", [topic("deal", "Deal", { question: "Zanzibar?" })], lawyer("deal")],
    [
      "a topic's id",
      [topic("zanzibar-sale", "Zanzibar sale")],
      lawyer("zanzibar-sale", topic("zanzibar-sale", "Legal")),
    ],
    [
      "a claim's id",
      [claim("sellToZanzibar", SALE, SALE)],
      saying("sellToZanzibar", "Hire a lawyer"),
    ],
  ])("from an un-picked turn is not exported, but its claim is: %s", async (_, naming, using) => {
    const opened = await start(turn(SALE, naming), using);
    await opened.canvas.pick("t1", false);
    expectOutlets(await sharedExports(opened), { out: /zanzibar/i, shown: "Hire a lawyer" });
  });

  test.each([
    ["hidden", (canvas) => canvas.mark("h", "hidden")],
    ["un-picked", (canvas) => canvas.pick("t1", false)],
  ])("of a topic whose one claim is %s is no stand-in title", async (_, takeOut) => {
    const conceptOperations = [
      topic("exit", "Quillon's exit"),
      claim("h", "Dismiss Quillon", "Dismiss Quillon", { primaryTopicId: "exit" }),
    ];
    const turns = [{ userText: "Dismiss Quillon", conceptOperations }, hiring()];
    const opened = await startCanvas({ title: "", turns });
    await takeOut(opened.canvas);
    expectOutlets(await sharedExports(opened), { out: /quillon|\bexit\b/i, shown: HIRE });
  });
});

describe("a hidden claim", () => {
  const DISMISS = "Dismiss Quillon";
  const out = /dismiss|quillon/i;
  const startHidden = async (...turns) => {
    const opened = await start(...turns);
    await opened.canvas.mark("h7", "hidden");
    return opened;
  };
  const both = (userText, kept, hidden) =>
    turn(userText, [claim("hire", "A vacancy", kept), claim("h7", hidden, hidden)]);

  test.each([
    ["last", [both(`${HIRE}. ${DISMISS}.`, HIRE, DISMISS)]],
    ["first", [both(`😀 ${DISMISS}. ${HIRE}.`, HIRE, DISMISS)]],
    [
      "in two turns",
      [
        both(`${HIRE}. ${DISMISS}.`, HIRE, DISMISS),
        turn("A designer first. Quillon goes in May.", [evidence("h7", "Quillon goes in May")]),
      ],
    ],
    [
      "in Chinese",
      [both("招一位 designer。辞退欧阳锋。", "招一位 designer", "辞退欧阳锋")],
      /辞退|欧阳锋/,
    ],
  ])("quoted %s is cut from its turn, and the rest stays", async (_, turns, hidden = out) => {
    const opened = await startHidden(...turns);
    const { server } = opened;
    const { html, ...others } = await sharedExports(opened);
    const search = await server.tool("search", { query: "designer" });
    const get = await server.tool("get", { turnId: "t1" });
    expectOutlets(others, { out: hidden, shown: "A vacancy" });
    expectOutlets({ html, search, get }, { out: hidden, shown: "designer" });
    expect(search).toMatch(/\bt1\b/);
  });

  test("is known to the model by its id, and never by a wording or a quote", async () => {
    const opened = await startHidden(
      turn("Quillon is late", [claim("h7", "Warn Quillon", "Quillon is late")]),
      saying("h7", DISMISS),
      hiring({}, link("hire", "depends_on", "h7")),
    );
    const { server } = opened;
    const hook = await server.hook({ prompt: "Go on", turnId: "h1" });
    const views = { hook, ...(await modelViews(opened)) };
    expectOutlets(views, { out, shown: HIRE });
    for (const text of Object.values(views)) expect(text).toMatch(/h7.*hidden|hidden.*h7/i);
    expectOutlets(
      {
        itself: await replyTo(server, "get", { claimId: "h7" }),
        neighbour: await replyTo(server, "get", { claimId: "hire" }),
        sinceHiding: await server.projection({ sinceRevision: 3 }),
      },
      { out },
    );
  });

  test("is not recalled, found or read out as the selection", async () => {
    const fillers = Array.from({ length: 45 }, (_, n) => claim(`c${n}`, `Filler ${n}`));
    const { server, canvas } = await startHidden(
      saying("h7", "Dismiss Quillon from payroll"),
      saying("old", "Run payroll monthly"),
      turn("More", fillers),
    );
    await canvas.patch("/selection", { selection: { kind: "claim", id: "h7" } });
    expectOutlets(
      {
        recall: await server.projection({ query: "payroll" }),
        search: await server.tool("search", { query: "payroll" }),
        hook: await server.hook({ prompt: "What about payroll?", turnId: "h1" }),
      },
      { out, shown: "Run payroll monthly" },
    );
  });

  test.each([
    ["rewords it", saying("h7", "Let him go")],
    ["rewords it with no quote", turn("Go on", [claim("h7", "Let him go")])],
    ["retracts it with no quote", turn("Go on", [status("h7", "retracted")])],
  ])("is in no reply to a sync that %s, and stays hidden", async (_, later) => {
    const opened = await startHidden(saying("h7", DISMISS), hiring());
    expectOutlets({ reply: JSON.stringify(await opened.server.sync(later)) }, { out, shown: "t3" });
    expectOutlets(
      { ...(await sharedExports(opened)), ...(await modelViews(opened)) },
      { out, shown: HIRE },
    );
    expect((await opened.canvas.json()).claims).toContainEqual(
      expect.objectContaining({ id: "h7", mark: "hidden" }),
    );
  });
});

test("a pasted key reaches no export and no model, and the tool's reply says that it is masked", async () => {
  const userText = `${HIRE}. My .env:\nANTHROPIC_API_KEY=sk-ant-api03-Zq7Lm2Xw8Rt5vKp3Hn6YbC4dE9fG1hJ0kM`;
  const opened = await start({ ...hiring(), userText });
  const { server } = opened;
  const read = {
    search: await server.tool("search", { query: "env" }),
    turn: await server.tool("get", { turnId: "t1" }),
  };
  expectOutlets(
    { ...read, ...(await sharedExports(opened)), ...(await modelViews(opened)) },
    { out: /Zq7Lm2/, shown: HIRE },
  );
  expect((await server.tool("export", { format: "html" })).next).toContain("masked");
  expect(await opened.canvas.get("/left-out")).toMatchObject({
    credentials: 1,
    changes: [{ kind: "turn", cause: "credential" }],
  });
});

test("an un-picked turn gives the model none of its words, even when asked for", async () => {
  const { server, canvas } = await start({ ...saying("s", SALE), reply: "Sell high" });
  await canvas.pick("t1", false);
  expect(await server.tool("get", { turnId: "t1" })).toBe(
    "t1 was un-picked by the user, so its words are not shown.",
  );
});
