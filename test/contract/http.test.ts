import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { errorBodySchema } from "../../protocol/base/errors.ts";
import { jsonExportSchema } from "../../protocol/wire/json-export.ts";
import { pathTo, ROUTES } from "../../protocol/wire/routes.ts";
import { saying } from "../support/operations.ts";
import { listenTo, startCanvas, startServer } from "../support/server.ts";

const turns = [saying("a", "First"), saying("b", "Second")];

/** `fetch` would tidy the path and refuse to send another Host. */
async function rawRequest({ port }, { body, ...options }) {
  const [response] = await once(
    request({ host: "127.0.0.1", port, ...options }).end(body),
    "response",
  );
  return [response.statusCode, errorBodySchema.parse(await json(response)).error.code];
}

test("every route answers in the shape that the protocol declares", async () => {
  const { canvas } = await startCanvas({ turns });
  const bodies = {
    pick: { picked: false },
    mark: { mark: "pinned" },
    theme: { theme: "warm" },
    mend: { op: "set_type", claimId: "b", type: "fact" },
    erase: { text: "never said", dryRun: true },
    select: { selection: null },
    leaveOut: { isLeftOut: false },
    turnProject: { isOn: false },
    updateRecords: { seen: "" },
  };
  const values = {
    id: canvas.id,
    turnId: "t1",
    claimId: "b",
    mendId: "m6",
    format: "md",
    key: canvas.key,
    query: "second",
  };
  for (const [name, route] of Object.entries(ROUTES).filter(([, { reply }]) => reply)) {
    const body = route.body && JSON.stringify(route.body.parse(bodies[name]));
    const reply = await (
      await fetch(canvas.origin + pathTo(route, values), { method: route.method, body })
    ).json();
    expect(route.reply.parse(reply), name).toEqual(reply);
  }
  expect(jsonExportSchema.parse(await canvas.json())).toMatchObject({
    revision: 7,
    theme: "warm",
    turns: [{ id: "t1", picked: false, aiPick: "picked", manualPick: false }, { picked: true }],
    claims: [{ id: "b", mark: "pinned", evidence: [{ turnId: "t2", quote: "Second" }] }],
  });
});

test("the event stream gives the revision on connect and after each commit, and nothing else", async () => {
  const { server, canvas } = await startCanvas({ turns });
  const stream = await listenTo(canvas);
  await server.sync(saying("c", "Third"));
  await canvas.pick("t1", false);
  const event = (n) => `event: revision\nid: ${n}\ndata: {"revision":${n}}\n\n`;
  await expect.poll(() => stream.text).toBe(event(2) + event(3) + event(4));
});

test("since gives only what changed, and the whole for a revision it cannot serve", async () => {
  const { canvas } = await startCanvas({ turns });
  await canvas.pick("t1", false);
  expect(await canvas.get("?since=2")).toMatchObject({
    protocolVersion: 1,
    since: 2,
    revision: 3,
    turns: [{ id: "t1" }],
  });
  for (const since of ["99", "-1", "1.5", "abc", ""]) {
    expect(await canvas.get(`?since=${since}`)).toMatchObject({ since: null, turns: [{}, {}] });
  }
});

test("a pin or a hide can be undone, and the model hears of each", async () => {
  const { server, canvas } = await startCanvas({ turns });
  await canvas.mark("a", "hidden");
  await server.sync(saying("a", "First"));
  expect((await canvas.json()).claims[0].mark).toBe("hidden");
  expect(await server.projection()).toContain("hidden a");
  await canvas.mark("a", null);
  expect(await server.projection({ sinceRevision: 4 })).toContain("undid: hidden a");
});

test("the theme is remembered for later canvases", async () => {
  const { canvas, workspace } = await startCanvas();
  expect((await canvas.json()).theme).toBe("blue");
  await canvas.patch("/theme", { theme: "warm" });
  expect((await (await startCanvas({ workspace })).canvas.json()).theme).toBe("warm");
});

test("bad requests get a fitting error, and the server carries on", async () => {
  const { canvas } = await startCanvas({ turns });
  const api = new URL(canvas.api).pathname;
  const pick = { method: "PATCH", path: `${api}/turns/t1` };
  const cases = [
    [{ path: "//" }, 400, "bad_request"],
    [{ path: "/%E0%A4%A" }, 400, "bad_request"],
    [{ path: "/api/sessions" }, 404, "not_found"],
    [{ path: "/api/sessions/00000000-0000-4000-8000-000000000000" }, 404, "not_found"],
    [{ path: "/api/sessions/..%2Fpreferences" }, 400, "bad_request"],
    [{ path: `${api}/export/pdf` }, 400, "bad_request"],
    [{ method: "DELETE", path: api }, 405, "method_not_allowed"],
    [{ ...pick, body: "{" }, 400, "bad_request"],
    [{ ...pick, body: "null" }, 400, "bad_request"],
    [{ ...pick, body: '{"picked":"yes"}' }, 400, "bad_request"],
    [{ ...pick, body: `{"picked":false${" ".repeat(17_000)}}` }, 413, "too_large"],
    [{ ...pick, path: `${api}/turns/t9`, body: '{"picked":true}' }, 404, "not_found"],
    [{ path: api, headers: { host: "example.test" } }, 403, "forbidden"],
    [
      { ...pick, body: '{"picked":false}', headers: { origin: "http://example.test" } },
      403,
      "forbidden",
    ],
    [{ path: api, headers: { host: "localhost.example.test:80" } }, 403, "forbidden"],
    [{ path: api, headers: { host: "localhost:9", origin: canvas.origin } }, 403, "forbidden"],
    [{ path: api, headers: { origin: "http://127.0.0.1:9" } }, 403, "forbidden"],
    [{ path: api, headers: { origin: "null" } }, 403, "forbidden"],
    [{ path: "/api/library" }, 403, "forbidden"],
    [{ path: `/api/library?key=${canvas.id}` }, 403, "forbidden"],
  ];
  for (const [options, ...refusal] of cases)
    expect(await rawRequest(canvas, options), options.path).toEqual(refusal);
  expect(await canvas.get("/revision")).toEqual({ revision: 2 });
});

test("the page comes with a strict policy, no referrer and no canvas data", async () => {
  const { canvas } = await startCanvas({ turns });
  const response = await fetch(canvas.origin);
  expect(response.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; script-src 'self';/,
  );
  expect(response.headers.get("referrer-policy")).toBe("no-referrer");
  expect(await response.text()).not.toContain(canvas.id);
});

test("event streams are capped, and a closed one frees its place", async () => {
  const { canvas } = await startCanvas();
  const streams = await Promise.all(Array.from({ length: 5 }, () => listenTo(canvas)));
  expect((await listenTo(canvas)).response.status).toBe(503);
  streams[0].close();
  await expect.poll(async () => (await listenTo(canvas)).response.status).toBe(200);
});

test("when the remembered port is taken, the returned URL is the real one", async () => {
  const { server, canvas, workspace } = await startCanvas({ alone: true, turns });
  await server.close();
  const squatter = createServer().listen(canvas.port, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  const moved = await (await startServer({ workspace })).open({ sessionId: canvas.id });
  expect(moved.port).not.toBe(canvas.port);
  expect(await moved.get("/revision")).toEqual({ revision: 2 });
});

test("a body of no stated length is refused once it passes the limit", async () => {
  const { canvas } = await startCanvas({ turns: [{ userText: "First" }] });
  const send = (...parts) =>
    fetch(`${canvas.api}/turns/t1`, {
      method: "PATCH",
      body: ReadableStream.from(parts.map((part) => Buffer.from(part))),
      duplex: "half",
    });
  expect((await send('{"picked":', " ".repeat(9_000), " ".repeat(9_000), "false}")).status).toBe(
    413,
  );
  expect((await send('{"picked":', "false}")).status).toBe(200);
});
