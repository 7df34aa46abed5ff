import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { openPage } from "../support/browser.ts";
import { bakery } from "../support/past-chats.ts";
import { RULE_TURN } from "../support/project.ts";
import { startServer } from "../support/server.ts";

async function open(options = {}) {
  const past = bakery();
  const server = await startServer({ workspace: past.workspace, threadId: crypto.randomUUID() });
  const { origin, key } = await server.open({ title: "Today" });
  const show = async () => {
    const page = await openPage(`${origin}/?key=${key}`, { width: 420, height: 700, ...options });
    return { page, card: page.getByRole("region", { name: /Past conversations|以往的对话/ }) };
  };
  return { past, server, show };
}

test("an empty project offers its past conversations, brings them in, and says what to say", async () => {
  const { past, server, show } = await open();
  appendFileSync(past.claude([["12T09:00", "Torn"]]), "{ this line is damaged\n");
  const { page, card } = await show();
  await card.getByText("2 from Codex and 2 from Claude Code").waitFor();
  await card.getByText("Titles and dates").click();
  expect(await card.getByRole("listitem").nth(1).innerText()).toMatch(
    /^Receipts go out by email.*\nCodex · Mar 11, 2026$/,
  );
  expect(await violations(page)).toEqual([]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/past-chats?*", (route) => held.then(() => route.continue()));
  await card.getByRole("button", { name: "Bring them in" }).click();
  await card.getByRole("progressbar").waitFor();
  release();
  await card.getByText("7 turns in 4 conversations await mapping.").waitFor();
  await card.getByText("Map this project's conversations with Vibe Canvas.").waitFor();
  await card.getByText("1 problem").click();
  await card.getByText(/Line 3 of .* is damaged/).waitFor();
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await card.getByText("7 turns").waitFor();
  const turns = await server.tool("get", { project: true, awaiting: true, page: 1 });
  await server.sync({ notes: turns.match(/^@\S+/gm).map((address) => `${address} ignored`) });
  await card.waitFor({ state: "detached" });
});

test("a failed import says why, and can be tried again, in Chinese too", async () => {
  const { page, card } = await (await open({ locale: "zh-CN" })).show();
  const button = card.getByRole("button", { name: "全部导入" });
  await button.waitFor();
  await page.route("**/past-chats?*", (route) => route.abort(), { times: 1 });
  await button.click();
  expect(await card.getByRole("alert").innerText()).toMatch(/^未能全部导入。.+/);
  await button.click();
  await card.getByText("3 段对话中有 6 轮等待整理。").waitFor();
  expect(await card.getByRole("alert").count()).toBe(0);
});

test("a project with a claim is offered nothing, and no transcript is read for it", async () => {
  const { server, show } = await open();
  const { page, card } = await show();
  await card.waitFor();
  await server.sync({ userText: RULE_TURN[0], notes: RULE_TURN[1] });
  await card.waitFor({ state: "detached" });

  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await Promise.all([page.waitForResponse("**/past-chats/status?*"), page.reload()]);
  await page.waitForResponse("**/library/project?*state=*");
  expect(asked).not.toContain("/api/library/past-chats");
  expect(await card.count()).toBe(0);
});
