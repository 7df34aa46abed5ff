import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dataFolder, fixturePath, plantSession, temporaryFolder } from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { startCanvas, startServer } from "../support/server.ts";

const clean = readFileSync(fixturePath("formats/v1.json"), "utf8");

test("a session file with a BOM, CRLF and other indentation reads like a clean one", async () => {
  const server = await startServer();
  plantSession(server.workspace, "clean", clean);
  plantSession(
    server.workspace,
    "saved",
    `\ufeff${JSON.stringify(JSON.parse(clean), null, "\t").replaceAll("\n", "\r\n")}`,
  );
  const read = async (sessionId) => ({
    ...(await (await server.open({ sessionId })).json()),
    id: "",
  });
  expect(await read("saved")).toEqual(await read("clean"));
});

test.each([
  ["is cut off", clean.slice(0, 900), "cut off"],
  ["is empty", "", "cut off"],
  ["is not UTF-8", Buffer.from(`\ufeff${clean}`, "utf16le"), "UTF-8"],
  ["holds something else", "[1]", "wrong shape"],
  ["is too new", JSON.stringify({ ...JSON.parse(clean), formatVersion: 99 }), "formatVersion 99"],
])(
  "one that %s is named with the cause, is never overwritten, and spoils no other",
  async (_, content, cause) => {
    const { server, canvas, workspace } = await startCanvas({ title: "Healthy" });
    const path = plantSession(workspace, "bad", content);
    for (const tool of ["open", "sync_turn"]) {
      await expect(server.tool(tool, { sessionId: "bad", userText: "Hi" })).rejects.toThrow(
        new RegExp(`bad\\.json.*${cause}`),
      );
    }
    expect(readFileSync(path).equals(Buffer.from(content))).toBe(true);
    expect(await server.tool("search")).toMatch(/Healthy[^]*bad\.json/);
    await server.sync({ userText: "Hi" });
    expect(await canvas.get("/revision")).toEqual({ revision: 1 });
  },
);

test("a copy whose name cannot be an id is reported, with the fix", async () => {
  const server = await startServer();
  plantSession(server.workspace, "pricing copy", clean);
  expect(await server.tool("search")).toMatch(/pricing copy\.json.*Rename/);
});

test("a file over 200 MB is refused", async () => {
  const server = await startServer();
  truncateSync(plantSession(server.workspace, "huge", ""), 201 * 1024 * 1024);
  await expect(server.open({ sessionId: "huge" })).rejects.toThrow("200 MB");
});

test.each(["{", "null", "", '{"theme":"pink"}'])(
  "preferences holding %j give the defaults",
  async (content) => {
    const workspace = temporaryFolder();
    plantSession(workspace, "any", clean);
    writeFileSync(join(dataFolder(workspace), "preferences.json"), content);
    expect((await (await startCanvas({ workspace })).canvas.json()).theme).toBe("blue");
  },
);

test("everything stored is the owner's alone, and invisible to git", async () => {
  const { server, canvas, workspace } = await startCanvas({
    threadId: "task",
    turns: [saying("a", "First")],
  });
  await canvas.patch("/theme", { theme: "warm" });
  await server.tool("export", { format: "md" });
  const folder = dataFolder(workspace);
  const names = [".", ...readdirSync(folder, { recursive: true })];
  expect(names).toContain("preferences.json");
  expect(names.filter((name) => statSync(join(folder, name)).mode & 0o077)).toEqual([]);
  expect(readFileSync(join(folder, ".gitignore"), "utf8")).toBe("*\n");
});
