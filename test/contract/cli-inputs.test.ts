import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { callCli } from "../support/call-cli.ts";
import { chatGptConversation, zipOf } from "../support/exports.ts";
import { fixturePath, readJson, sessionPath, temporaryFolder } from "../support/folders.ts";
import { startCli } from "../support/server.ts";

const TRANSCRIPTS = ["codex", "claude-code"].map((name) =>
  fixturePath(`transcripts/${name}.jsonl`),
);
const exportOf = (...titles: string[]): string =>
  JSON.stringify(titles.map((title) => chatGptConversation(title, ["Q", "A"])));
const refusal = (words: string, code = 1) => ({ code, stderr: expect.stringContaining(words) });

function workspaceWith(files: Record<string, string | Buffer> = {}) {
  const cwd = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const run = (...args: string[]) => callCli(args, { cwd });
  const json = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);
  /** The titles of the canvases made. A mere listing has no ids. */
  const imported = async (...args: string[]): Promise<string[]> =>
    (await json("import", ...args)).filter(({ id }) => id).map(({ title }) => title);
  return { cwd, run, json, imported };
}

async function workspaceWithCanvas() {
  const workspace = workspaceWith({ "chat.json": exportOf("Roof") });
  const [{ id }] = await workspace.json("import", "chat.json");
  return { ...workspace, id };
}

test("two transcripts are both imported, and a bad file between them is reported", async () => {
  const { run, json, imported } = workspaceWith({ "diary.txt": "Dear diary" });
  expect(await run("import", TRANSCRIPTS[0], "diary.txt", TRANSCRIPTS[1])).toMatchObject(
    refusal("diary.txt is another kind of file", 0),
  );
  expect(await json("list")).toHaveLength(2);
  expect(await imported(...TRANSCRIPTS)).toHaveLength(2);
});

test("an argument that names no file is a choice, and numbers run on through the files", async () => {
  const { run, imported } = workspaceWith({
    "a.json": exportOf("Roof", "Door sign"),
    "b.json": exportOf("Van"),
  });
  expect(await imported("a.json", "b.json")).toEqual([]);
  expect(await imported("a.json", "door sign")).toEqual(["Door sign"]);
  expect(await imported("a.json", "b.json", "1", "3")).toEqual(["Roof", "Van"]);
  expect(await run("import", "a.json", "c.json")).toMatchObject(refusal("no file has that name"));
  expect(await run("import", "a.json", "c.json", "--all")).toMatchObject(
    refusal("no file c.json", 2),
  );
});

test.each([[["export"]], [["export/conversations-000.json", "export/conversations-001.json"]]])(
  "an unpacked export in two parts is imported whole as %j",
  async (paths) => {
    const { imported } = workspaceWith({
      "export/conversations-001.json": exportOf("Van"),
      "export/conversations-000.json": exportOf("Roof", "Door"),
      "export/shared_conversations.json": exportOf("Shared"),
    });
    expect(await imported(...paths, "--all")).toEqual(["Roof", "Door", "Van"]);
  },
);

test("a folder that is no export is refused", async () => {
  const { run } = workspaceWith({ "notes/todo.txt": "" });
  expect(await run("import", "notes")).toMatchObject(refusal("folder with no conversations.json"));
});

test("a zip of zips is refused with the name of the one to import", async () => {
  const inner = "User Online Activity/Conversations_1-chatgpt-0001.zip";
  const { run } = workspaceWith({
    "portal.zip": await zipOf({
      [inner]: await zipOf({ "conversations.json": exportOf("Roof") }),
      "User Online Activity/Files_1.zip": await zipOf({ "roof.png": "" }),
    }),
  });
  expect(await run("import", "portal.zip")).toMatchObject(
    refusal(`Unpack it, and import "${inner}".`),
  );
});

test("Claude.ai's index is refused with the zips to download, and nothing is fetched", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const export_url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/private`;
  const { run } = workspaceWith({
    "manifest.json": JSON.stringify({
      data_files: [{ filename: "conversations-000.zip", export_url }],
    }),
  });
  const { code, stderr } = await run("import", "manifest.json");
  expect(stderr).toMatch(/Download the zips that it lists.*conversations-000\.zip/);
  expect([code, requests, stderr.includes(export_url)]).toEqual([1, 0, false]);
});

test("an id's unique start is enough to export or serve, but not to delete or erase", async () => {
  const { cwd, run, id } = await workspaceWithCanvas();
  const start = id.slice(0, 8);
  const whole = await run("export", id);
  expect(await run("export", start)).toEqual(whole);
  expect((await startCli(["serve", start], { cwd })).url).toContain(id);
  for (const args of [["delete"], ["erase", "--turn", "1"]])
    expect(await run(...args, start, "--yes")).toMatchObject(refusal(`no canvas ${start}`));

  const longer = `${id}-copy`;
  const copy = { ...readJson(sessionPath(cwd, id)), id: longer };
  writeFileSync(sessionPath(cwd, longer), JSON.stringify(copy));
  expect(await run("export", start)).toMatchObject(refusal(`${id}, ${longer}`));
  expect(await run("export", id)).toEqual(whole);
});

test("an export to a folder takes its usual name there", async () => {
  const { cwd, run, id } = await workspaceWithCanvas();
  const name = `roof-${id.slice(0, 8)}`;
  // A folder's name promises no type of file.
  expect(await run("export", id, "-o", "docs.site/")).toMatchObject({
    code: 0,
    stdout: `${join("docs.site", name)}.md\n`,
  });
  await run("export", id, "-o", "docs.site", "-f", "adr");
  expect(readdirSync(join(cwd, "docs.site")).sort()).toEqual([`${name}.adr.md`, `${name}.md`]);
});

test.each([
  ["x.adr.md", [], "adr"],
  ["X.Tasks.MD", [], "tasks"],
  ["adr.md", [], "md"],
  ["x.adr.md", ["-f", "md"], "md"],
])("-o %s with %j is written as %s", async (name, flags, format) => {
  const { cwd, run, id } = await workspaceWithCanvas();
  await run("export", id, "-o", name, ...flags);
  const { stdout } = await run("export", id, "-f", format);
  expect(readFileSync(join(cwd, name), "utf8")).toBe(stdout);
});
