// Firefox over WebDriver BiDi. Playwright sends commands that Firefox ESR does not know.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "./folders.ts";

export const FIREFOX = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "firefox-esr"))
  .find((path) => existsSync(path));

async function launch() {
  const flags = ["--headless", "--profile", temporaryFolder(), "--remote-debugging-port=0"];
  const child = spawn(FIREFOX, flags, { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  onTestFinished(async () => void (child.kill() && (await exited)));
  for await (const line of createInterface({ input: child.stderr })) {
    const [address] = /ws:\/\/\S+/.exec(line) ?? [];
    if (address) return new WebSocket(`${address}/session`);
  }
  throw new Error("Firefox printed no address.");
}

export async function openInFirefox(url) {
  const socket = await launch();
  await once(socket, "open");
  const [waiting, faults] = [[], []];
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== "event") waiting[message.id](message);
    else if (message.params.type === "javascript" && message.params.level === "error")
      faults.push(message.params.text);
  });
  const command = async (method, params) => {
    const { result, message } = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })),
    );
    if (!result) throw new Error(`${method}: ${message}`);
    return result;
  };
  await command("session.new", { capabilities: {} });
  await command("session.subscribe", { events: ["log.entryAdded"] });
  const { context } = await command("browsingContext.create", { type: "tab" });
  await command("browsingContext.setViewport", { context, viewport: { width: 1440, height: 900 } });
  await command("browsingContext.navigate", { context, url, wait: "complete" });

  /** What `read` gives for each element that matches. */
  const all = async (selector, read) => {
    const expression = `JSON.stringify([...document.querySelectorAll(${JSON.stringify(selector)})].map(${read}))`;
    const reply = await command("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: false,
    });
    return JSON.parse(reply.result.value);
  };
  const boxes = (selector) => all(selector, (element) => element.getBoundingClientRect());
  const click = async (selector) => {
    const [{ x, y, width, height }] = await boxes(selector);
    const actions = [
      { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await command("input.performActions", {
      context,
      actions: [{ type: "pointer", id: "mouse", actions }],
    });
  };
  return { all, boxes, click, faults };
}
