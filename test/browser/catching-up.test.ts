import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { openPage } from "../support/browser.ts";
import { plantSession } from "../support/folders.ts";
import { History } from "../support/history.ts";
import { startServer } from "../support/server.ts";

test("the page counts the brought-in turns that are mapped, until all are", async () => {
  const { session } = new History();
  const turns = ["Charge per seat", "Bill monthly", "Never mind"].map((userText, index) => ({
    id: `t${index + 1}`,
    revision: 1,
    at: "2024-03-05T12:00:00.000Z",
    userText,
    textSource: "host",
    messageId: `m${index}`,
    picks: [],
    syncs: [],
  }));
  const server = await startServer();
  plantSession(server.workspace, session.id, { ...session, revision: 1, turns });
  const canvas = await server.open({ sessionId: session.id });
  const page = await openPage(canvas.url, { timezoneId: "UTC" });
  const progress = page.locator(".catching-up");
  expect(await progress.innerText()).toMatch(/0 of 3 earlier turns mapped.*in a chat/s);
  expect(await page.locator("#view-map").innerText()).toContain("not mapped yet");
  expect(await page.locator("[data-turn-id=t1]").innerText()).toMatch(
    /Not mapped yet.*Mar 5, 2024/s,
  );
  expect(await violations(page)).toEqual([]);

  const [, sessionId] = /Open the Vibe Canvas (\S+)\. Map the earlier turns/.exec(
    await progress.innerText(),
  );
  const newChat = await startServer({ workspace: server.workspace, threadId: "new-chat" });
  await newChat.open({ sessionId });
  expect(JSON.stringify(await newChat.tool("get", { awaiting: true }))).toContain(
    "Charge per seat",
  );

  await server.sync({ notes: "@t1 ignored" });
  await expect.poll(() => progress.innerText()).toContain("1 of 3");
  await canvas.pick("t3", false);
  await expect.poll(() => progress.innerText()).toContain("1 of 2");
  await server.sync({ notes: "@t2 ignored" });
  await expect.poll(() => progress.count()).toBe(0);
});
