import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { isInSight, level, newWindow, node, openPage } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { plantSession } from "../support/folders.ts";
import { History } from "../support/history.ts";
import { claim, link, saying, turn } from "../support/operations.ts";
import { joinServer, startCanvas } from "../support/server.ts";

const ACCEPTED = "Proposed by the assistant, accepted by you";
const card = (page, turnId) => page.locator(`[data-turn-id="${turnId}"]`);
const reply = (page, turnId) => card(page, turnId).locator(".reply");
const marked = async (locator) => (await locator.allTextContents()).join("");
const proposing = (id, replyQuote) => claim(id, `Claim ${id}`, undefined, { replyQuote });

const OPTIONS = `There are three ways to store the notes.

## Options

1. **Plain files**: easy to back up, slow to search.
2. **Use SQLite** with \`FTS5\` for search.
   - one file
   - no server
3. Postgres, see [the manual](https://example.com/manual).

| Store | Search | Backup | Setup | Concurrency | Licence |
|---|--:|---|---|---|---|
| Files | 900 ms | copy | none | unprotected | none |
| SQLite | 4 ms | copy | none | single-writer | public-domain |

\`\`\`sql
CREATE VIRTUAL TABLE notes USING fts5(title, body, tokenize = 'porter unicode61');
\`\`\`

- [x] I added the index.
- [ ] Import the old notes

Yes, it works offline.`;

const PLANNING = [
  turn(
    "Where should the notes live? Does it work offline? Add the index too.",
    [
      claim("offline", "Does it work offline?", "Does it work offline?", { type: "question" }),
      claim("index", "Add the index", "Add the index", { type: "action" }),
    ],
    { reply: OPTIONS, assistantTakeaway: "A takeaway" },
  ),
  turn(
    "ok, the second one",
    [
      claim("sqlite", "Store notes in SQLite", "the second one", {
        type: "decision",
        replyQuote: "Use SQLite with FTS5 for search",
      }),
      claim("yes", "It works offline", undefined, { replyQuote: "Yes, it works offline." }),
      link("yes", "answers", "offline"),
      { op: "set_status", claimId: "index", status: "done", replyQuote: "I added the index." },
    ],
    { reply: "SQLite it is." },
  ),
];

test("a reply is folded, opens downwards by keyboard, and keeps wide parts inside its card", async () => {
  const turns = [...Array(8).keys()].map((n) => ({
    userText: `Turn ${n}`,
    reply: OPTIONS,
    assistantTakeaway: "A takeaway",
  }));
  const page = await openPage((await startCanvas({ turns })).canvas.url, {
    width: 420,
    height: 600,
  });
  await page.keyboard.press("3");
  const last = reply(page, "t8");
  await last.getByText("Show reply").focus();
  await page.waitForTimeout(300);
  const folded = await last.boundingBox();
  expect(folded.height).toBeLessThan(100);
  await page.keyboard.press("Enter");
  await page.waitForTimeout(300);
  const whole = await last.boundingBox();
  expect(whole.y).toBe(folded.y);
  expect(whole.height).toBeGreaterThan(300);
  expect(await last.locator("ol > li").count()).toBe(3);
  const scrolls = (part) => part.evaluate((it) => it.scrollWidth > it.clientWidth);
  expect(
    await Promise.all([last.locator("pre"), last.locator(".table"), card(page, "t8")].map(scrolls)),
  ).toEqual([true, true, false]);
  expect(await card(page, "t8").textContent()).not.toContain("A takeaway");
});

test.each([420, 1440])(
  "at %i px a proposal leads into its reply and back, and axe finds nothing",
  async (width) => {
    const page = await openPage((await startCanvas({ turns: PLANNING })).canvas.url, { width });
    expect(await node(page, "sqlite").getByRole("img", { name: ACCEPTED }).count()).toBe(1);
    await node(page, "sqlite").click();
    expect(await node(page, "sqlite").innerText()).toContain("Accepted");
    expect(await level(page, 4).allInnerTexts()).toEqual([
      expect.stringMatching(/You\s+the second one\s+Turn 2/),
      expect.stringMatching(/Assistant\s+Use SQLite with FTS5 for search\s+Turn 1/),
    ]);
    await level(page, 4).last().click();
    const span = reply(page, "t1").locator("mark.sought");
    await expect.poll(() => isInSight(span.first())).toBe(true);
    expect(await marked(page.locator("mark.sought"))).toBe("Use SQLite with FTS5 for search");
    for (const view of ["1", "2", "3"]) {
      await page.keyboard.press(view);
      if (view === "2") await page.locator("#view-structure .row").first().click();
      expect(await violations(page)).toEqual([]);
    }
    await reply(page, "t1").getByText("I added the index.").click();
    await expect.poll(() => node(page, "index").getAttribute("aria-selected")).toBe("true");
  },
);

test("what the assistant settled stands apart from what is open, with its words", async () => {
  const page = await openPage((await startCanvas({ turns: PLANNING })).canvas.url);
  expect(await node(page, "offline").innerText()).toMatch(/Answered by the assistant\s*$/);
  expect(await node(page, "yes").innerText()).toContain("It works offline");
  const structure = await page.locator("#view-structure").innerText();
  expect(structure).toMatch(
    /Settled by the assistant’s account 2.*Reported done by the assistant: I added the index.*Topics/s,
  );
  expect(structure).not.toMatch(/Open questions|Actions/);
});

test("highlights stay on their words through Markdown's syntax", async () => {
  const cases = [
    ["a \\*b\\* &amp; &#x1F600; c &copy; then d", "c &copy; then", "c © then"],
    ["> - first line\n>   goes on here now", "on here", "on here"],
    ["- item\n\n  ```js\n  js = 1;\n\tlet two = 2;\n  ```", "two = 2", "two = 2"],
    ["| h | i |\n|-|-|\n| `x \\| yak` | p \\| quail z |", "quail", "quail"],
    ["\uFEFFone\r\ntwo *three four* five", "four* five", "four five"],
    ["see www.example.com/page and [label](https://example.com) end", "label", "label"],
    ["Filler paragraph.\n\n".repeat(2_000) + "The **far** end.", "The **far** end", "The far end"],
  ];
  const turns = cases.flatMap(([text, quote], n) => [
    { userText: `Ask ${n}`, reply: text },
    turn(`Go ${n}`, [proposing(`c${n}`, quote)]),
  ]);
  const page = await openPage((await startCanvas({ turns })).canvas.url);
  for (const [n, [, , shown]] of cases.entries()) {
    await node(page, `c${n}`).click();
    await level(page, 4).last().click();
    await expect.poll(() => marked(page.locator("mark.sought"))).toBe(shown);
    await expect.poll(() => isInSight(page.locator("mark.sought").first())).toBe(true);
    await node(page, `c${n}`).click();
  }
});

test("a reply's HTML is text, and only web links are links", async () => {
  const text =
    '<img src=x onerror="alert(1)">\n\n![a chart](https://example.com/a.png) [run](javascript:alert(1)) [web](https://example.com/)';
  const page = await openPage(
    (await startCanvas({ turns: [{ userText: "Hi", reply: text }] })).canvas.url,
  );
  expect(await reply(page, "t1").innerText()).toMatch(
    /<img src=x onerror="alert\(1\)">\s+a chart run web/,
  );
  expect(
    await reply(page, "t1")
      .locator("a, img")
      .evaluateAll((all) => all.map(({ href, rel }) => [href, rel])),
  ).toEqual([["https://example.com/", "noreferrer"]]);
});

test.each([">", "- ", "*a [", "Some **words**.\n\n"])(
  "a million characters of %j unfold, and end in a mark",
  async (unit) => {
    const turns = [{ userText: "Hi", reply: unit.repeat(1_000_100 / unit.length) }];
    const page = await openPage((await startCanvas({ turns })).canvas.url);
    await page.getByText("Show reply").click();
    const mark = page.getByText("is cut here");
    await mark.scrollIntoViewIfNeeded();
    expect(await mark.isVisible()).toBe(true);
    expect(await reply(page, "t1").locator("*").count()).toBeLessThan(5_000);
  },
);

test("of 1,000 replies only those near sight are drawn, and a withdrawn turn says so", async () => {
  const server = await joinServer();
  const session = structuredClone(
    new History([...Array(1_000).keys()].map((n) => ({ userText: `Ask ${n}`, reply: OPTIONS })))
      .session,
  );
  const last = session.turns.at(-1);
  last.picks.push({ revision: session.revision, at: last.at, by: "host", withdrawn: true });
  plantSession(server.workspace, session.id, session);
  const page = await openPage((await server.open({ sessionId: session.id })).url);
  await expect.poll(() => isInSight(reply(page, "t1000"))).toBe(true);
  expect(await page.locator(".reply").count()).toBeLessThan(50);
  expect(await card(page, "t1000").locator(".state").innerText()).toBe("Withdrawn");
});

test("the page says when replies are not being captured", async () => {
  const { server, canvas } = await startCanvas({ turns: [saying("a", "One"), saying("b", "Two")] });
  const notice = (await openPage(canvas.url)).getByText("vibe-canvas doctor");
  expect(await notice.count()).toBe(1);
  await server.play({ userText: "Three", reply: "Heard." });
  await expect.poll(() => notice.count()).toBe(0);
});

test("the html export shows a proposal, with no link to a reply", async () => {
  const { canvas } = await startCanvas({ turns: PLANNING });
  const page = await (await newWindow({ width: 420 })).newPage();
  await page.setContent(await canvas.export("html"));
  await node(page, "sqlite").click();
  await level(page, 4).last().click();
  expect(await isInSight(level(page, 4).last())).toBe(true);
  await page.keyboard.press("2");
  await page.locator("#view-structure .row").first().click();
  expect(await page.locator("p.quote").innerText()).toContain("Use SQLite");
  expect(await page.locator("button.quote").innerText()).toContain("the second one");
});

const LITERALS = String.raw`**注意：**先备份，再改**「主库」**的配置。

文档在 https://docs.example/start，先看第二节。

1\. C:\Users\kim\.config\app.toml and shop/__init__.py: 2*3*4 = 24, for $5 to $10.

| Plan | Type | Price |
|-|-|-|
| SSO<br>Audit log | ${"`string | null`"} | <b>9</b> |`;
const MATHS = String.raw`The set is
\[
S
=
\{a \\ b\}
\]
and its mean is \(\bar x = \frac{1}{n}\sum_{i=1}^n x_i\), so use it.

- With $f'(x) = \mathscr{L}\pmb{x}$ in a list
- $$\begin{pmatrix} a & b \\ c & d \end{pmatrix} \label{app} \int_0^\infty e^{-x^2}\,dx = \frac{\sqrt\pi}{2}$$

| Norm | Cost |
|-|-|
| $|x|$ | $5 |`;
const UNSET = [
  String.raw`\(\frac{a*b*c\)`,
  String.raw`\(\def\a#1{\a{#1#1}}\a x\)`,
  String.raw`\(\href{https://example.com}{x} \includegraphics{https://example.com/a.png}\)`,
  String.raw`\(\begin{alignedat}{99999999}a&b\end{alignedat}\)`,
  `$$${"\\cancelto{a}{".repeat(9)}x${"}".repeat(9)}$$`,
  `$$${"x+".repeat(3_000)}x$$`,
];

async function openReply(text, more = []) {
  const { canvas } = await startCanvas({ turns: [{ userText: "Hi", reply: text }, ...more] });
  const page = await openPage(canvas.url);
  await reply(page, "t1").getByText("Show reply").click();
  return { canvas, page, shown: reply(page, "t1") };
}

test("Chinese emphasis and links, paths, sums and cells read as meant, and load no maths", async () => {
  const quoting = turn("Go", [proposing("path", String.raw`kim\.config`)]);
  const { page, shown } = await openReply(LITERALS, [quoting]);
  expect(await shown.locator("strong").allInnerTexts()).toEqual(["注意：", "「主库」"]);
  expect(await shown.locator("a").getAttribute("href")).toBe("https://docs.example/start");
  expect((await shown.locator("p").allInnerTexts()).slice(1)).toEqual([
    "文档在 https://docs.example/start，先看第二节。",
    String.raw`1. C:\Users\kim\.config\app.toml and shop/__init__.py: 2*3*4 = 24, for $5 to $10.`,
  ]);
  expect(await shown.locator("td").allInnerTexts()).toEqual([
    "SSO\nAudit log",
    "string | null",
    "<b>9</b>",
  ]);
  expect(await marked(shown.locator("mark"))).toBe(String.raw`kim\.config`);
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(loaded.join()).not.toContain("typeset");
});

test("maths is typeset, or else shown as written, and is erased as its TeX", async () => {
  const quoting = turn("Go", [proposing("set", "With $f'(x) = \\mathscr{L}\\pmb{x}$ in a list")]);
  const { canvas, page, shown } = await openReply([MATHS, ...UNSET].join("\n\n"), [quoting]);
  await expect.poll(() => shown.locator("math").count()).toBe(5);
  expect(await shown.locator("math").first().textContent()).toBe("S={ab}");
  expect(await shown.locator(".quoted math").count()).toBe(1);
  expect(await shown.locator(".tex").allTextContents()).toEqual(UNSET);
  expect(await shown.locator("a, img, [id]").count()).toBe(0);
  expect(await violations(page)).toEqual([]);
  expect(await canvas.export("html")).not.toContain("mfrac");

  await shown
    .locator("math")
    .nth(1)
    .evaluate((math) => getSelection().selectAllChildren(math));
  await page.getByRole("button", { name: "Erase this text" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Erase/ })
    .click();
  await expect.poll(() => shown.innerText()).toMatch(/its mean is █+, so use it/);
});

test("wide maths has a shadow on its edge until it is scrolled to its end", async () => {
  const { shown } = await openReply(`$$a = b$$\n\n$$${"x + ".repeat(60)}y$$\n\nOne.\n\nTwo.`);
  const maths = shown.locator(".maths");
  const shadows = () =>
    maths.evaluateAll((all) => all.map((each) => /-14px/.test(getComputedStyle(each).boxShadow)));
  await expect.poll(shadows).toEqual([false, true]);
  await maths.last().evaluate((wide) => wide.scrollTo(wide.scrollWidth, 0));
  await expect.poll(shadows).toEqual([false, false]);
});

async function openResult(conversation, words, width) {
  const { origin, key } = (await startCanvas(conversation)).canvas;
  const page = await openPage(`${origin}/?key=${key}`, { width, height: 700 });
  await page.getByRole("searchbox").fill(words);
  await page.locator('a[href*="found="]').first().click();
  await expect.poll(() => isInSight(page.locator("mark.sought").first())).toBe(true);
  expect(page.url()).toMatch(/&found=t\d+\.(reply|turn)[-.\d]+$/);
  return page;
}

test.each([420, 1440])("at %i px a search result opens its reply at the words", async (width) => {
  const words = "an expired login must never clear the outbox";
  const page = await openResult(SAMPLES.en, words, width);
  expect((await marked(reply(page, "t18").locator("mark.sought"))).toLowerCase()).toBe(words);
  expect(await reply(page, "t18").getByText("Show less").count()).toBe(1);
});

test.each([
  ["reply", "reply"],
  ["message", "userText"],
])("a search result far down a long %s is in view, with each word marked", async (_, field) => {
  const text = `${"Some filler.\n\n".repeat(2_000)}The heron ate a pike.`;
  const others = [...Array(30).keys()].map((n) => ({ userText: `Ask ${n}`, reply: OPTIONS }));
  const turns = [...others, { userText: "Hi", [field]: text }, ...others];
  const page = await openResult({ turns }, "pike herons", 420);
  expect(await page.locator("mark.sought").allInnerTexts()).toEqual(["heron", "pike"]);
});
