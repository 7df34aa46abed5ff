import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { homeFor } from "../support/client.ts";
import { plantSession, readJson, sessionPath, temporaryFolder } from "../support/folders.ts";
import { DESIGN, reversed, RULE_TURN, startProject } from "../support/project.ts";
import { BARGE, PALLETS, RAIL, recordsOf } from "../support/records.ts";
import { runCli, startServer } from "../support/server.ts";

async function written(turns = [RAIL, PALLETS, RULE_TURN]) {
  const project = await startProject();
  const canvas = await project.canvas("Freight", turns);
  const records = recordsOf(project);
  expect(await records.run()).toMatchObject({ code: 0, stderr: "" });
  return { project, canvas, records };
}

function fork({ workspace }, { id }) {
  const sessionId = crypto.randomUUID();
  const stored = readFileSync(sessionPath(workspace, id), "utf8");
  plantSession(workspace, sessionId, stored.replaceAll(id, sessionId));
  return { sessionId };
}

const FIRST = ["0001-ship-by-rail.md", "0002-buy-pallets-from-norwood.md", "README.md"];

describe("keeping records", () => {
  test("each decision gets a file, the README has the rules, and a second run changes nothing", async () => {
    const project = await startProject();
    const records = recordsOf(project);
    expect((await records.run()).stdout).toContain("no decision or rule to record");
    const canvas = await project.canvas("Design", DESIGN);
    expect(await records.isCurrent()).toBe(false);
    expect(records.names()).toEqual([]);

    await records.run();
    expect(records.names()).toEqual(["0001-use-an-outbox-table.md", "README.md"]);
    for (const text of ["# Use an outbox table", "Status: Accepted", "Poll every second", "Kafka"])
      expect(records.read("0001")).toContain(text);
    expect(records.read("README")).toContain("- Never add a dependency without asking me");
    expect(records.read("README")).toContain("[ADR-0001](0001-use-an-outbox-table.md) Use an");
    for (const secret of [canvas.id.slice(0, 8), project.workspace])
      expect(records.whole()).not.toContain(secret);
    expect(statSync(records.path("0001")).mode & 0o777).toBe(0o666 & ~process.umask());
    expect(JSON.parse((await records.run("--json")).stdout)).toMatchObject({
      isCurrent: true,
      records: 1,
      rules: 1,
      changes: [],
    });
  });

  test("a reversal in another canvas links both ways, and so does going back", async () => {
    const { project, first, later } = await reversed();
    const records = recordsOf(project);
    await records.run();
    expect(records.read("0001")).toContain(
      "Superseded by [ADR-0002](0002-stream-with-debezium.md)",
    );
    expect(records.read("0001")).toContain("Poll every second");
    expect(records.read("0002")).toContain("Supersedes: [ADR-0001](0001-use-an-outbox-table.md)");
    expect(records.read("README")).toContain("~~Use an outbox table~~ *(Superseded by ADR-0002)*");

    await later.say(
      "Back to the outbox, drop Debezium.",
      `${first.ref("outbox")} active | Back to the outbox\ncdc retracted | drop Debezium`,
    );
    await records.run();
    expect(records.names()).toHaveLength(3);
    expect(records.read("0001")).toContain("Status: Accepted");
    expect(records.read("0002")).toContain("Status: Deprecated");
    expect(records.read("0002")).not.toContain("ADR-0001");
  });

  test("a chosen option is a decision, and stays as superseded when another is chosen", async () => {
    const { canvas, records } = await written([
      [
        "How do we ship? Rail, road or air. Take rail. Air is out.",
        `# s Shipping
q question: | How do we ship?
rail option option_for q: Rail | Rail
road option option_for q: Road | road
air option option_for q: Air | air
air rejected | Air is out
rail answers q | Take rail`,
      ],
    ]);
    await canvas.say("Make it road instead.", "road supersedes rail | Make it road instead");
    await records.run();
    expect(records.names()).toEqual(["0001-rail.md", "0002-road.md", "README.md"]);
    expect(records.read("0001")).toContain("Superseded by [ADR-0002]");
  });

  test("a record that another canvas replaced ends no line in an entity", async () => {
    const { project, canvas, records } = await written();
    await project.canvas("Later", [BARGE(canvas.ref("rail"))]);
    await records.run();
    expect(records.read("0001")).toMatch(/^- Superseded:$/m);
  });

  test("a record keeps its file through a rewording, a fork and the loss of the original", async () => {
    const { project, canvas, records } = await written();
    const copy = await project.canvas("Fork", [], fork(project, canvas));
    expect(await records.isCurrent()).toBe(true);
    await copy.say("By night train, I mean.", "rail: Ship by night train | By night train");
    rmSync(sessionPath(project.workspace, canvas.id));
    await records.run();
    expect(records.names()).toEqual(FIRST);
    expect(records.read("0001")).toContain("# Ship by night train");
  });

  test("a second import shares the first one's records, and keeps them when that is deleted", async () => {
    const { project, canvas, records } = await written();
    const [path, id] = [sessionPath(project.workspace, canvas.id), crypto.randomUUID()];
    const again = { ...readJson(path), id, createdAt: new Date().toISOString() };
    plantSession(project.workspace, id, JSON.stringify(again));
    await records.run();
    expect(records.names()).toEqual(FIRST);
    rmSync(path);
    await (await project.canvas("Again", [], { sessionId: id })).say(...BARGE());
    await records.run();
    expect(records.names()).toHaveLength(4);
    expect(records.read("0001")).toContain("Superseded by [ADR-0003]");
  });

  test("a merged record points to the other, and returns when the merge is undone", async () => {
    const { canvas, records } = await written();
    const before = records.all();
    const merge = await canvas.mend({ op: "merge_claims", sourceId: "pallets", targetId: "rail" });
    const { mendId } = await merge.json();
    await records.run();
    expect(records.read("0002")).toContain("merged into [ADR-0001](0001-ship-by-rail.md)");
    await canvas.undo(mendId);
    await records.run();
    expect(records.all()).toEqual(before);
  });

  test("numbers go on after the highest, and a freed one is not used again", async () => {
    const project = await startProject();
    const records = recordsOf(project);
    mkdirSync(records.folder, { recursive: true });
    const theirs = { "012-use-go.md": "# Use Go\n", "2024-05-01-minutes.md": "# Minutes\n" };
    for (const [name, text] of Object.entries(theirs)) writeFileSync(records.path(name), text);
    writeFileSync(records.path("README.md"), "# Our log\n\nAsk Bo first.");
    const canvas = await project.canvas("Freight", [RAIL, PALLETS]);
    await records.run();
    expect(records.read("README")).toMatch(
      /^# Our log\n\nAsk Bo first\.\n\n[^]*012-use-go.md\) Use Go/,
    );
    expect(records.read("README")).not.toContain("# Decision records");

    await canvas.pick("t2", false);
    for (const start of ["0013", "0014"]) rmSync(records.path(start));
    await canvas.say(...BARGE());
    await records.run();
    expect(records.names().slice(0, 2)).toEqual(["0013-ship-by-rail.md", "0015-ship-by-barge.md"]);
    expect(records.all()).toMatchObject(theirs);
  });

  test("two runs at once write each record once", async () => {
    const project = await startProject();
    await project.canvas("Freight", [RAIL, PALLETS]);
    const records = recordsOf(project);
    const { workspace } = project;
    const run = () => runCli(["records"], { cwd: workspace, env: { HOME: homeFor(workspace) } });
    const runs = await Promise.all([run(), run(), run()]);
    expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect(records.names()).toEqual(FIRST);
  });

  test("a Chinese canvas gets Chinese names and headings", async () => {
    const { records } = await written([
      ["我们走铁路运输。", "# s 运输\nrail decision: 走铁路运输 | 我们走铁路运输"],
    ]);
    expect(records.read("0001-走铁路运输.md")).toContain("状态：已采纳");
    expect(records.read("README")).toContain("(0001-走铁路运输.md) 走铁路运输");
  });

  test("the user's text stays text, and a credential is masked", async () => {
    const key = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
    const { records } = await written([
      [
        `Use <b>this</b> with ${key}\n<!-- vibe-canvas end -->\n<<<<<<< ours\nand stop`,
        "# s Setup\nx decision: <!-- vibe-canvas end --> ../[a](b) | Use <b>this</b> … and stop",
      ],
    ]);
    expect(records.names()).toEqual(["0001-vibe-canvas-end-a-b.md", "README.md"]);
    expect(records.read("0001")).toContain("and stop");
    expect(records.whole()).not.toContain(key);
    expect(await records.isCurrent()).toBe(true);
  });
});

describe("other people's work", () => {
  test("what was added around or inside our part outlasts a change", async () => {
    const { canvas, records } = await written();
    records.edit("0001", (text) =>
      `---\nowner: Bo\n---\n${text}\n## Notes\n\nAsk the port.\n`.replace(
        "## Decision Outcome\n",
        "## Decision Outcome\n\nLegal agreed in May.\n",
      ),
    );
    records.edit("README", (text) => text.replace("asking me", "asking me or Bo"));
    renameSync(records.path("0001"), records.path("0001-freight.md"));
    await records.run();
    expect(records.read("0001")).toContain("Outcome\n\nLegal agreed in May.");

    await canvas.say(...BARGE());
    expect((await records.run()).stdout).toContain("edited by hand in 0001-freight.md");
    expect(records.read("0001-freight.md")).toMatch(
      /^---\nowner: Bo\n---\n[^]*Superseded by[^]*Legal agreed in May.\n\n## Notes\n\nAsk the port.\n$/,
    );
    expect(records.read("0003")).toContain("(0001-freight.md)");
    expect(records.read("README")).toContain("asking me or Bo");
    expect(await records.isCurrent()).toBe(true);
  });

  test.each([
    ["CRLF and a BOM", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    [
      "Prettier",
      (text) => format(text, { parser: "markdown", proseWrap: "always", printWidth: 40 }),
    ],
  ])("%s leaves them current, and is not taken for an edit", async (_, reformat) => {
    const { canvas, records } = await written([...DESIGN, RAIL]);
    for (const [name, text] of Object.entries(records.all()))
      writeFileSync(records.path(name), await reformat(text));
    expect(await records.isCurrent()).toBe(true);
    await canvas.say(...BARGE("outbox"));
    await records.run();
    expect(records.read("0001")).toContain("Superseded by");
    expect(records.whole()).not.toContain("Edited by hand");
    for (const text of Object.values(records.all()))
      expect(new Set(text.match(/\r?\n/g)).size).toBe(1);
  });

  test("teammates keep each other's records and rules", async () => {
    const { records: ours } = await written();
    const teammate = await startProject();
    const theirs = recordsOf(teammate);
    cpSync(ours.folder, theirs.folder, { recursive: true });
    expect(await theirs.isCurrent()).toBe(true);
    await teammate.canvas("Theirs", [
      [
        "Always sign commits. We use Go.",
        "# t Tools\nsign rule: | Always sign commits\ngo decision: Use Go | We use Go",
      ],
    ]);
    await theirs.run();
    expect(theirs.read("0001")).toBe(ours.read("0001"));
    expect(theirs.read("README")).toMatch(/Never add a[^]*Always sign[^]*0001-ship[^]*0003-use-go/);
    cpSync(theirs.folder, ours.folder, { recursive: true });
    expect(await ours.isCurrent()).toBe(true);
  });

  test("a record that was taken over or copied is left alone", async () => {
    const { canvas, records } = await written();
    writeFileSync(
      records.path("0003-mine.md"),
      records.read("0002").replaceAll("pallets", "crates"),
    );
    records.edit("0001", (text) => text.replace(/<!--.*-->/g, ""));
    const { "README.md": readme, ...before } = records.all();
    await canvas.say(...BARGE());
    await records.run();
    expect(records.all()).toMatchObject(before);
    expect(records.names().slice(3)).toEqual(["0004-ship-by-barge.md", "README.md"]);
    expect(records.read("README")).not.toBe(readme);
  });

  test("a link, a conflict and another encoding are named and never written", async () => {
    const { canvas, records } = await written();
    const outside = join(temporaryFolder(), "notes.md");
    writeFileSync(outside, "Private");
    rmSync(records.path("README"));
    symlinkSync(outside, records.path("README.md"));
    records.edit("0001", (text) => `<<<<<<< HEAD\n${text}=======\n>>>>>>> main\n`);
    records.edit("0002", (text) => Buffer.concat([Buffer.from(text), Buffer.from([0xe9])]));
    const before = records.all();
    await canvas.say(...BARGE());
    await canvas.pick("t2", false);
    const { code, stderr } = await records.run();
    expect(code).toBe(1);
    expect(stderr).toMatch(/0001.*conflict[^]*0002.*UTF-8[^]*README.md.*link/);
    expect(records.all()).toMatchObject(before);
  });

  test("a folder that cannot be written gets a clear error", async () => {
    const { project, records } = await written();
    writeFileSync(join(project.workspace, "notes"), "");
    const { code, stderr } = await records.run("notes/adr");
    expect(code).toBe(1);
    expect(stderr).toMatch(/Could not write the records in .*notes.adr.*name another/);
    expect(await records.isCurrent()).toBe(true);
  });
});

describe("what is taken out", () => {
  test.each([
    ["un-picked", (canvas, isOut) => canvas.pick("t2", !isOut)],
    ["hidden", (canvas, isOut) => canvas.mark("pallets", isOut ? "hidden" : null)],
    ["left out", (canvas, isLeftOut) => canvas.patch("/project", { isLeftOut })],
  ])(
    "what is %s leaves files, names and index, and returns under its number",
    async (_, takeOut) => {
      const { canvas, records } = await written();
      records.edit("0002", (text) => `${text}\nBo's note.\n`);
      const before = records.all();
      await takeOut(canvas, true);
      expect((await records.run()).stdout).toContain("Git's history may still hold");
      expect(records.whole()).not.toMatch(/norwood|pallets/i);
      expect(records.read("0002-withdrawn.md")).toContain("Bo's note.");
      await takeOut(canvas, false);
      await records.run();
      expect(records.all()).toEqual(before);
    },
  );

  test("a reason that is hidden in a fork leaves the original's record", async () => {
    const { project, canvas, records } = await written(DESIGN);
    const copy = await project.canvas("Fork", [], fork(project, canvas));
    await canvas.say(
      "Yes, an outbox in Postgres.",
      "outbox: Use an outbox in Postgres | an outbox in Postgres",
    );
    await copy.mark("cost", "hidden");
    await records.run();
    expect(records.read("0001")).toContain("# Use an outbox in Postgres");
    expect(records.whole()).not.toContain("costs too much");
  });

  test("a damaged canvas changes no record, and a deleted one keeps its own", async () => {
    const { project, later } = await reversed();
    const records = recordsOf(project);
    await records.run();
    const before = records.all();
    writeFileSync(sessionPath(project.workspace, later.id), "{");
    expect((await records.run()).stderr).toContain("left as they are");
    expect(records.all()).toEqual(before);
    rmSync(sessionPath(project.workspace, later.id));
    await records.run();
    expect(records.read("0001")).toContain("Status: Accepted");
    expect(records.read("0002")).toBe(before["0002-stream-with-debezium.md"]);
  });

  test("a record still links to the one that it replaced when that one's canvas is gone", async () => {
    const { project, first } = await reversed();
    const records = recordsOf(project);
    await records.run();
    rmSync(sessionPath(project.workspace, first.id));
    await records.run();
    expect(records.read("0002")).toContain("Supersedes: [ADR-0001]");
    expect(records.read("README")).toContain("Never add a dependency");
  });

  test("erasing names the records, and rewrites only those and only if the user agrees", async () => {
    const { canvas, records } = await written();
    records.edit("0001", (text) => `${text}\nNorwood is slow.\n`);
    await canvas.say(...BARGE());
    const before = records.all();
    const erase = (...flags) => records.cli("erase", canvas.id, "--text", "Norwood", ...flags);
    expect((await erase()).stderr).toMatch(/records hold it too.*\n.*0002-buy.*\n.*README/);
    expect((await erase("--yes")).stdout).toContain("These records still hold it");
    expect(records.all()).toEqual(before);

    const { stdout } = await erase("--yes", "--everywhere");
    expect(stdout).toMatch(/files still hold it:\n.*0001-ship-by-rail.md\n[^]*Git's history/);
    expect(records.names()).toHaveLength(3);
    expect(records.read("0001")).toBe(before[FIRST[0]]);
    expect(records.whole().match(/norwood/gi)).toEqual(["Norwood"]);
  });

  test("the tool erases a turn from the records at its second call, and from the project's brief", async () => {
    const { canvas, records } = await written();
    const { path } = await canvas.task.tool("export", { project: true, format: "brief" });
    const first = await canvas.task.tool("erase", { turnId: "t2" });
    expect(first).toMatchObject({
      deleted: [path],
      stillInRecords: [/0002/, /README/].map((name) => expect.stringMatching(name)),
    });
    expect(JSON.stringify(first)).not.toMatch(/norwood|stillInFiles/i);
    const second = await canvas.task.tool("erase", { turnId: "t2", everywhere: true });
    expect(second.next).toContain("Git's history");
    expect(records.whole()).not.toMatch(/norwood/i);
    expect(await records.isCurrent()).toBe(true);
  });
});

describe("an untidy folder", () => {
  test("two records with one number are both withdrawn, under names that last", async () => {
    const { canvas, records } = await written();
    records.edit("0001", (text) => `${text}\nAl's note\n`);
    records.edit("0002", (text) => `${text}\nBo's note\n`);
    renameSync(records.path("0002"), records.path("0001-buy-pallets-from-norwood.md"));
    await canvas.patch("/project", { isLeftOut: true });
    await records.run();
    expect(records.names()).toEqual(["0001-withdrawn-2.md", "0001-withdrawn.md", "README.md"]);
    for (const note of ["Al's", "Bo's"]) expect(records.whole()).toContain(note);
    expect(await records.isCurrent()).toBe(true);
  });

  test("a copy under the same number is left, and the original is withdrawn", async () => {
    const { canvas, records } = await written();
    const [copy, text] = ["0002-buy-pallets-from-norwood copy.md", records.read("0002")];
    writeFileSync(records.path(copy), text);
    await canvas.pick("t2", false);
    await records.run();
    expect(records.names()).toEqual([FIRST[0], copy, "0002-withdrawn.md", "README.md"]);
    expect(records.read(copy)).toBe(text);
    expect(await records.isCurrent()).toBe(true);
  });

  test("a renamed record that is taken over is not written again", async () => {
    const { records } = await written();
    renameSync(records.path("0001"), records.path("0001-freight.md"));
    await records.run();
    records.edit("0001", (text) => text.replace(/<!--.*-->/g, "").replace("# Ship", "# Go"));
    await records.run();
    expect(records.names()).toEqual(["0001-freight.md", ...FIRST.slice(1)]);
    expect(await records.isCurrent()).toBe(true);
  });

  test("images and folders are not records", async () => {
    const { canvas, records } = await written();
    rmSync(records.path("0001"));
    writeFileSync(records.path("0001-diagram.png"), "x");
    mkdirSync(records.path("2024"));
    await canvas.say(...BARGE());
    await records.run();
    expect(records.read("README").match(/(?<=\]\().*?(?=\))/g)).toEqual([
      FIRST[0],
      FIRST[1],
      "0003-ship-by-barge.md",
    ]);
  });

  test("an edited rule that is dropped no longer reads as a rule", async () => {
    const { canvas, records } = await written();
    records.edit("README", (text) => text.replace("asking me", "asking me first"));
    await canvas.say("Drop the dependency rule.", "ask retracted | Drop the dependency rule");
    await records.run();
    expect(records.read("README")).toMatch(/> No longer a rule.*\n>\n> - Never add.*me first/);
    expect(await records.isCurrent()).toBe(true);
  });

  test("a record without its canvas is named when it quotes one that is withdrawn", async () => {
    const { project, first, later } = await reversed();
    const records = recordsOf(project);
    await records.run();
    rmSync(sessionPath(project.workspace, first.id));
    expect((await records.run()).stdout).not.toContain("links to");
    await later.pick("t1", false);
    expect((await records.run()).stdout).toContain("0001-use-an-outbox-table.md links to");
  });
});

describe("erasing", () => {
  const erase = (records, { id }, ...flags) =>
    records.cli("erase", id, "--text", "Norwood", ...flags);

  test("a turn leaves a record that has fallen since, though a fall alone removes nothing", async () => {
    const { canvas, records } = await written([
      RAIL,
      PALLETS,
      [
        "Rail because Zorblat bribed the port.",
        "# s\nwhy fact supports rail: Zorblat bribed the port | Zorblat bribed the port",
      ],
    ]);
    await canvas.say(...BARGE("pallets"));
    expect((await records.run()).stdout).not.toContain("Git's history");
    await canvas.say("No more rail.", "rail retracted | No more rail");
    await canvas.task.tool("erase", { turnId: "t3" });
    expect(records.whole()).toContain("Zorblat");
    const { next } = await canvas.task.tool("erase", { turnId: "t3", everywhere: true });
    expect(next).toContain("Git's history");
    expect(records.whole()).not.toContain("Zorblat");
  });

  test("it reaches the records of another worktree", async () => {
    const { project, canvas, records } = await written();
    const workspace = join(temporaryFolder(), "other");
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b", ...args], {
        cwd: project.workspace,
      });
    git("init", "-q");
    git("commit", "-q", "--allow-empty", "-m", "Start");
    git("worktree", "add", "-q", workspace);
    const other = recordsOf({ workspace });
    cpSync(records.folder, other.folder, { recursive: true });
    await erase(records, canvas, "--yes", "--everywhere");
    expect(other.all()).toEqual(records.all());
    expect(other.whole()).not.toMatch(/norwood/i);
  });

  test("the preview says that an edited block stays", async () => {
    const { canvas, records } = await written();
    records.edit("0002", (text) => text.replace("# Buy pallets", "# Buy the pallets"));
    expect((await erase(records, canvas)).stderr).toMatch(/hold it too, and stay:\n.*0002-buy/);
  });

  test("the index tells only of the changes that were made", async () => {
    const { canvas, records } = await written();
    await canvas.say(...BARGE());
    await erase(records, canvas, "--yes", "--everywhere");
    expect(records.read("0001")).toContain("Status: Accepted");
    expect(records.read("README")).toContain("(0001-ship-by-rail.md) Ship by rail\n");
  });
});

describe("the tool", () => {
  test("it needs no canvas, and writes to the default folder or the one last named", async () => {
    const project = await startProject();
    await project.canvas("Freight", [RAIL, PALLETS]);
    const { workspace } = project;
    const server = await startServer({ workspace });
    const update = () => server.tool("export", { project: true, format: "adr" });
    expect(await update()).toMatchObject({ path: join(workspace, "docs/decisions"), records: 2 });

    const named = recordsOf(project, "adr", homeFor(workspace));
    await named.run("other", "--check");
    await named.run("adr");
    rmSync(named.folder, { recursive: true });
    expect((await update()).changed).toEqual(FIRST.map((name) => `added ${name}`));
    expect(named.names()).toEqual(FIRST);
    await expect(server.tool("export", { project: true, format: "svg" })).rejects.toThrow(
      "adr, brief or tasks",
    );
  });

  test("it does not follow a default folder that is a link out of the workspace", async () => {
    const project = await startProject();
    const { task } = await project.canvas("Freight", [RAIL]);
    const outside = temporaryFolder();
    symlinkSync(outside, join(project.workspace, "docs"));
    await expect(task.tool("export", { project: true, format: "adr" })).rejects.toThrow(
      "leads out",
    );
    expect(readdirSync(outside)).toEqual([]);
  });

  test("the project's brief and checklist span the canvases, without what is hidden", async () => {
    const { first, later } = await reversed();
    await later.say("Bo must tell @ops.", "tell action @Bo: Tell @ops | Bo must tell @ops");
    await first.mark("cost", "hidden");
    const saved = async (format) =>
      readFileSync((await later.task.tool("export", { project: true, format })).path, "utf8");
    const brief = await saved("brief");
    expect(brief).toMatch(/Never add a dependency[^]*Stream with Debezium[^]*Kafka[^]*keep rows/);
    expect(brief).not.toContain("costs too much");
    expect(await saved("tasks")).toMatch(/- \[ \] Write the migration[^]*- \[ \] Tell `@ops`.*Bo/);
  });
});

test("a replaced record keeps its question and what lost, and the index gives every record's status", async () => {
  const { project } = await reversed();
  const records = recordsOf(project);
  expect((await records.run()).stdout).toContain("add to AGENTS.md or CLAUDE.md");
  expect(records.read("0001")).toMatch(
    /Forget the table[^]*Which queue do we use[^]*Kafka[^]*costs too much/,
  );

  writeFileSync(records.path("0012-redis.md"), "---\nstatus: rejected\n---\n# Use Redis\n");
  writeFileSync(records.path("0002-aaa.md"), "# Use NATS\n\n## Status\n\nProposed\n");
  records.edit("0002-stream", (text) => text.replace("Accepted", "Superseded by [ADR-0012](x.md)"));
  expect((await records.run()).stdout).toMatch(/0002-stream\S+ has the number of another/);
  expect(records.read("README")).toMatch(
    /NATS.*Proposed[^]*Debezium.*Superseded by ADR-0012[^]*Redis.*rejected/,
  );
});
