import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import {
  claimIds,
  connection,
  isInSight,
  newWindow,
  node,
  openPage,
  replaySlider,
} from "../support/browser.ts";
import { queueTurn, startProject } from "../support/project.ts";

const DESIGN = [
  queueTurn("# d Delivery"),
  [
    "I must write the migration and order a disk. How long do we keep rows? Rows stay in the EU.",
    `# d
mig action depends_on outbox: Write the migration | I must write the migration
disk action: Order a disk | order a disk
keep question: | How long do we keep rows?
eu constraint: | Rows stay in the EU`,
  ],
];
const REVERSAL = "Forget the table, we stream with Debezium";

async function twoCanvases() {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Rethink");
  const say = async (...turn) => expect((await later.say(...turn)).warnings).toEqual([]);
  return {
    project,
    first,
    later,
    say,
    reverse: () =>
      say(
        `${REVERSAL}.`,
        `# r Streaming\ncdc decision supersedes ${first.ref("outbox")}: Stream with Debezium | ${REVERSAL}`,
      ),
    settle: async () => {
      await say(
        "Keep rows 30 days. Backups go to Ohio.",
        `# r Streaming
month option answers ${first.ref("keep")}: Keep rows for 30 days | Keep rows 30 days
ohio decision contradicts ${first.ref("eu")}: | Backups go to Ohio`,
      );
      await say("The disk has come.", `${first.ref("disk")} done | The disk has come`);
    },
  };
}

const textOf = (locator) => expect.poll(() => locator.textContent(), { timeout: 4000 });

test("a change in another canvas costs an open page one request", async () => {
  const { first, reverse } = await twoCanvases();
  const page = await openPage(first.url);
  await expect.poll(() => connection(page)).toBe("Live");
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await reverse();
  await textOf(node(page, "outbox")).toContain("Debezium");
  expect(urls.filter((url) => !url.includes("/revivals"))).toEqual([
    expect.stringContaining("?since="),
  ]);
});

test.each(["a stream", "polling"])(
  "over %s, an open page shows that another canvas replaced its decision, and took that back",
  async (via) => {
    const { first, later, reverse } = await twoCanvases();
    const page = await (await newWindow()).newPage();
    if (via === "polling") await page.route("**/events", (route) => route.abort());
    await page.goto(first.url);
    await expect.poll(() => connection(page)).not.toMatch(/connecting/i);
    await reverse();
    await textOf(node(page, "outbox")).toMatch(
      new RegExp(`Replaced by: .*Stream with Debezium.*${REVERSAL}.*Rethink.*20\\d\\d`, "s"),
    );
    expect(await claimIds(page)).not.toContain("poll");
    expect(await node(page, "mig").locator(".shaken").count()).toBe(1);
    await later.pick("t1", false);
    await textOf(page.locator("main")).not.toContain("Debezium");
    expect(await claimIds(page)).toContain("poll");
  },
);

test("each canvas leads to the other's claim, and Reopen restores it at once", async () => {
  const { first, reverse } = await twoCanvases();
  await reverse();
  const page = await openPage(first.url);
  await node(page, "outbox").getByRole("link", { name: "Rethink" }).click();
  await textOf(node(page, "cdc")).toMatch(/Replaces: .*Use an outbox table/s);
  expect(await node(page, "cdc").getAttribute("aria-selected")).toBe("true");
  await node(page, "cdc").getByRole("link", { name: "Design" }).click();
  await expect.poll(() => isInSight(node(page, "outbox"))).toBe(true);
  await page.route("**/mends", () => undefined);
  await page.locator("#view-map").getByRole("button", { name: "Reopen" }).click();
  await textOf(node(page, "outbox")).not.toContain("Debezium");
  expect(await claimIds(page)).toContain("poll");
});

test("answers, conflicts and closed tasks show on both sides, and a guest takes no mend", async () => {
  const { first, later, settle } = await twoCanvases();
  await settle();
  const page = await openPage(first.url);
  await textOf(node(page, "keep")).toMatch(/Answered by: .*Keep rows for 30 days/s);
  await textOf(node(page, "eu")).toMatch(/Contradicts: .*Backups go to Ohio/s);
  await textOf(node(page, "disk")).toMatch(/Done in another canvas.*The disk has come/s);
  const conflict = page.locator("#view-structure .pair.conflict");
  expect(await conflict.getByRole("button").allInnerTexts()).toEqual(["Rows stay in the EU"]);
  await node(page, "disk").getByRole("link").click();
  await page.waitForURL(/turn=t2/);
  await textOf(page.locator('[data-turn-id="t2"]')).toMatch(/Marked done: .*Order a disk.*Design/s);
  await node(page, "month").getByText("Keep rows for 30 days").click();
  await page.keyboard.press("e");
  await textOf(page.getByRole("menu")).not.toMatch(/Un-?choose|link/i);
  await page.goto(`${later.url}&claim=${first.ref("keep")}`);
  await textOf(page.getByRole("alert")).toContain("not on the canvas");
  expect((await later.mark(first.ref("keep"), "hidden")).status).toBe(404);
});

test("what rests on another canvas's claim is flagged when that falls there", async () => {
  const { first, later, say } = await twoCanvases();
  await say(
    "I will index the table.",
    `# r Speed\nindex action depends_on ${first.ref("outbox")}: | I will index the table`,
  );
  const page = await openPage(later.url);
  await textOf(node(page, "index")).toMatch(/Depends on: .*Use an outbox table.*Design/s);
  await first.say("Drop the outbox.", "outbox retracted | Drop the outbox");
  await textOf(page.locator("#view-structure .pair.shaken")).toMatch(
    /Use an outbox table.*Design/s,
  );
  await node(page, "index").getByText("I will index the table").click();
  expect(await violations(page)).toEqual([]);
});

test("a change elsewhere is news on the next visit, and no part of a replayed past", async () => {
  const { first, reverse } = await twoCanvases();
  const page = await openPage(first.url, { locale: "en-US" });
  await page.goto("about:blank");
  await reverse();
  await page.goto(first.url);
  await page.getByText(/\d reversed/).waitFor();
  await (await replaySlider(page)).fill("1");
  await textOf(node(page, "outbox")).not.toContain("Debezium");
});

test("an export, and a page without the library's key, name the other canvas but do not lead there", async () => {
  const { project, first, later, reverse, settle } = await twoCanvases();
  await reverse();
  await settle();
  const [path, html] = [join(project.workspace, "design.html"), await first.export("html")];
  expect(html).not.toContain(later.id);
  writeFileSync(path, html);
  for (const url of [pathToFileURL(path).href, `${first.origin}/?session=${first.id}`]) {
    const page = await openPage(url);
    await textOf(node(page, "outbox")).toMatch(/Stream with Debezium.*Rethink/s);
    expect(await page.locator("main").getByRole("link").count()).toBe(0);
  }
});

test("a claim that takes up what was ruled out says so, and leads to where that was", async () => {
  const { later, say } = await twoCanvases();
  const page = await openPage(later.url);
  await say("Let us use Kafka as the queue.", "# r Queue\nbus decision: | use Kafka as the queue");
  await textOf(node(page, "bus")).toMatch(
    /You ruled this out: .*Kafka as the queue.*It costs too much.*Design.*20\d\d/s,
  );
  await node(page, "bus").getByRole("link").click();
  await expect.poll(() => node(page, "kafka").getAttribute("aria-selected")).toBe("true");
});

test("a canvas that only goes back to an earlier decision says so, and is not listed as empty", async () => {
  const { project, first, later, reverse } = await twoCanvases();
  await reverse();
  const back = await project.canvas("Outage");
  await back.say("Go back.", `${first.ref("outbox")} supersedes ${later.ref("cdc")} | Go back`);
  const page = await openPage(back.url);
  const stand = page.locator("#view-structure");
  await stand.getByText("Changes to other canvases").waitFor();
  expect(await stand.innerText()).toMatch(/Restored: Use an outbox table[^]*Replaced: Stream with/);
  await page.getByRole("link", { name: "All canvases" }).click();
  await page.getByRole("heading", { name: "Outage" }).waitFor();
  expect(await page.getByText("nothing was noted").count()).toBe(0);
});
