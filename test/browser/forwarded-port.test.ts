import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { claimIds, openPage, pickBox } from "../support/browser.ts";
import { saying } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

test("through a forwarded port, the page loads, updates and saves picks", async () => {
  const { server, canvas } = await startCanvas({ turns: [saying("a", "Charge per seat")] });
  const forwarder = createServer((socket) =>
    pipeline(socket, connect(canvas.port, "127.0.0.1"), socket, () => undefined),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void forwarder.close());
  await once(forwarder, "listening");

  const page = await openPage(
    canvas.url.replace(`:${canvas.port}`, `:${forwarder.address().port}`),
  );
  await server.sync(saying("b", "Bill yearly"));
  await expect.poll(() => claimIds(page)).toEqual(["a", "b"]);
  await pickBox(page, "t1").click();
  await expect.poll(() => canvas.export("md")).not.toContain("Charge per seat");
});
