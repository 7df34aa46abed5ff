import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { callCli } from "../support/call-cli.ts";
import { plantSession, temporaryFolder } from "../support/folders.ts";
import { claudeWith, codexWith } from "../support/host-scripts.ts";

const SERVER = "mcp__plugin_vibe-canvas_vibe-canvas";
const [USER, PROJECT, LOCAL] = [
  "home/.claude/settings.json",
  ".claude/settings.json",
  ".claude/settings.local.json",
];
const mentioning = (text) => expect.stringContaining(text);

async function doctor(hosts, files = {}, variables = {}, before = []) {
  const cwd = temporaryFolder();
  const scripts = Object.entries(hosts).map(([name, code]) => [
    `bin/${name}`,
    `#!${process.execPath}\n${code}`,
  ]);
  for (const [name, content] of [...scripts, ...Object.entries(files)]) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(
      join(cwd, name),
      typeof content === "string" ? content : JSON.stringify(content),
      { mode: 0o700 },
    );
  }
  const env = { PATH: join(cwd, "bin"), HOME: join(cwd, "home"), ...variables };
  if (before.length > 0) await callCli(before, { cwd, env });
  const { code, stdout } = await callCli(["doctor", "--json"], { cwd, env });
  const { ok, checks } = JSON.parse(stdout);
  expect(checks.slice(0, 4).map(({ name }) => name)).toEqual([
    "Node",
    "Plugin",
    "Hooks",
    "Data folder",
  ]);
  expect(code).toBe(ok ? 0 : 1);
  return Object.fromEntries(checks.map((check) => [check.name, check]));
}

test("doctor names a damaged file and a missing Codex, each with its fix", async () => {
  const cwd = temporaryFolder();
  plantSession(cwd, "bad", "{");
  const { code, stdout } = await callCli(["doctor", "--json"], { cwd, env: { PATH: cwd } });
  expect(code).toBe(1);
  expect(JSON.parse(stdout).checks).toMatchObject([
    { name: "Node", status: "ok" },
    { name: "Plugin", status: "warning", fix: expect.stringContaining("@openai/codex") },
    { name: "Hooks", status: "warning" },
    {
      status: "failed",
      detail: expect.stringContaining("bad.json"),
      fix: expect.stringContaining("delete"),
    },
  ]);
});

test.each([
  ["ok", "installed in Claude Code", { claude: claudeWith({}) }],
  ["ok", "not installed in Codex", { claude: claudeWith({}), codex: codexWith([]) }],
  ["ok", "not installed in Claude Code", { claude: claudeWith(), codex: codexWith([{}]) }],
  [
    "ok",
    version,
    { claude: claudeWith({ enabled: false }, { version: "0.1.0", folderVersion: version }) },
  ],
  ["warning", "Claude Code has 0.1.0", { claude: claudeWith({ version: "0.1.0" }) }],
  ["warning", "Codex could not list", { claude: claudeWith({}), codex: "process.exit(1)" }],
  ["failed", "disabled in Claude Code", { claude: claudeWith({ enabled: false }) }],
  ["failed", "not installed in Claude Code", { claude: claudeWith(), codex: codexWith([]) }],
])("the plugin's check is %s and says %j", async (status, detail, hosts) => {
  expect((await doctor(hosts)).Plugin).toMatchObject({ status, detail: mentioning(detail) });
});

test("without Codex's hooks, it says what the transcript makes up for", async () => {
  const hosts = { codex: codexWith([{}], { trustStatus: "untrusted" }), claude: claudeWith({}) };
  expect((await doctor(hosts)).Hooks).toMatchObject({
    status: "warning",
    detail: mentioning("replies are not kept"),
  });
  expect((await doctor(hosts, { "home/.codex/sessions/a": "" })).Hooks.detail).toMatch(
    /still come from the transcript[^]*on in Claude Code/,
  );
});

// Node is told that it is on Windows, and a script stands in for cmd.exe.
test.each([
  ["codex", codexWith([{}]), "Codex"],
  ["claude", claudeWith({}), "Claude Code"],
])(
  "on Windows, %s.cmd is found and run, and the other host is absent",
  async (host, code, name) => {
    const system = temporaryFolder();
    writeFileSync(
      join(system, "windows.cjs"),
      `Object.defineProperty(process, "platform", { value: "win32" });`,
    );
    writeFileSync(
      join(system, "cmd.exe"),
      `#!${process.execPath}
const [file, ...args] = process.argv.at(-1).replace(/["^]/g, "").split(" ");
if (!file.endsWith(".CMD")) process.exit(1);
process.exit(require("child_process").spawnSync(process.execPath, [file, ...args], { stdio: "inherit" }).status);`,
      { mode: 0o700 },
    );
    const checks = await doctor(
      {},
      { [`bin/${host}.CMD`]: code },
      {
        NODE_OPTIONS: `--require=${join(system, "windows.cjs")}`,
        PATHEXT: ".EXE;.CMD",
        comspec: join(system, "cmd.exe"),
      },
    );
    expect(checks.Plugin).toMatchObject({
      status: "ok",
      detail: `${version}, installed in ${name}`,
    });
    expect(checks.Hooks.status).toBe("ok");
  },
);

test("the nearest disableAllHooks decides", async () => {
  const hosts = { claude: claudeWith({}) };
  const off = { [USER]: { disableAllHooks: true } };
  expect((await doctor(hosts, off)).Hooks).toMatchObject({
    status: "warning",
    fix: mentioning(USER),
  });
  expect((await doctor(hosts, { ...off, [LOCAL]: { disableAllHooks: false } })).Hooks.status).toBe(
    "ok",
  );
});

const ERASE = `${SERVER}__vibe_canvas_erase`;
const allowing = (...allow) => ({ permissions: { allow } });

test.each([
  [
    "no rule",
    {},
    {
      status: "warning",
      fix: mentioning(`"permissions": {"allow": ["${SERVER}"], "ask": ["${ERASE}"]}`),
    },
  ],
  [
    "the manual's rules",
    { [USER]: { permissions: { allow: [SERVER], ask: [ERASE] } } },
    { status: "ok", detail: "Claude Code allows the tools" },
  ],
  [
    "a rule that allows erasing",
    { [USER]: allowing(SERVER) },
    { status: "ok", detail: mentioning(ERASE) },
  ],
  [
    "a file with a BOM",
    { [PROJECT]: `\ufeff${JSON.stringify(allowing(`${SERVER}__*`))}\r\n` },
    { status: "ok" },
  ],
  [
    "one tool's rule",
    { [LOCAL]: allowing(`${SERVER}__vibe_canvas_open`) },
    { status: "warning", detail: mentioning("vibe_canvas_sync_turn") },
  ],
  [
    "a rule that asks",
    { [USER]: allowing(SERVER), [LOCAL]: { permissions: { ask: [SERVER] } } },
    { status: "warning", fix: mentioning(LOCAL) },
  ],
  ["a damaged file", { [PROJECT]: "{" }, { status: "warning", detail: mentioning(PROJECT) }],
])("Claude Code's tool approval is judged with %s", async (_, files, expected) => {
  expect((await doctor({ claude: claudeWith({}) }, files))["Tool approval"]).toMatchObject(
    expected,
  );
});

test("CLAUDE_CONFIG_DIR holds the user's settings", async () => {
  const CLAUDE_CONFIG_DIR = temporaryFolder();
  writeFileSync(join(CLAUDE_CONFIG_DIR, "settings.json"), JSON.stringify(allowing(SERVER)));
  const checks = await doctor(
    { claude: claudeWith({}) },
    { [USER]: { disableAllHooks: true } },
    { CLAUDE_CONFIG_DIR },
  );
  expect([checks.Hooks.status, checks["Tool approval"].status]).toEqual(["ok", "ok"]);
});

test("with the project on, doctor says that a host without hooks tells a new task nothing", async () => {
  const project = async (hook, before = ["project", "on"]) =>
    (await doctor({ codex: codexWith([{}], hook) }, {}, {}, before)).Project;
  expect(await project({})).toMatchObject({ status: "ok" });
  expect(await project({ trustStatus: "untrusted" })).toMatchObject({
    status: "warning",
    detail: mentioning("a new task in Codex gets no canvas"),
  });
  expect(await project({ trustStatus: "untrusted" }, [])).toBeUndefined();
});
