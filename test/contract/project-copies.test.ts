// Refs where the order of things matters: forks, chains, repeats and old conversations.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { plantSession, sessionPath } from "../support/folders.ts";
import { DESIGN, reversed, startProject, texts } from "../support/project.ts";

const decisionsIn = async (project) => texts((await project.holds()).decisions);

async function forkOf(project, { id }, start) {
  const sessionId = `${start}-fork`;
  plantSession(
    project.workspace,
    sessionId,
    readFileSync(sessionPath(project.workspace, id), "utf8"),
  );
  return project.canvas("", [], { sessionId });
}

test("to quote a replaced decision again does not bring it back", async () => {
  const { project, first } = await reversed();
  await first.say("Why was the outbox so slow?", "outbox decision: | the outbox");
  expect(await decisionsIn(project)).toEqual(["Stream with Debezium"]);
});

test("a later canvas can keep a part of what it replaces", async () => {
  const { project, first, later } = await reversed();
  await later.say("Keep polling.", `${first.ref("poll")} active | Keep polling`);
  expect(await decisionsIn(project)).toContain("Poll every second");
});

test("what was said before a task existed does not close it", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const old = await project.canvas("Old", [["All done.", `${first.ref("mig")} done | All done`]]);
  const path = sessionPath(project.workspace, old.id);
  const session = JSON.parse(readFileSync(path, "utf8"));
  session.turns[0].at = "2024-01-01T00:00:00.000Z";
  writeFileSync(path, JSON.stringify(session));
  expect(texts((await project.holds()).tasks)).toEqual(["Write the migration"]);
});

test("answers from two canvases stand side by side, and a dead chain answers nothing", async () => {
  const { project, first, later } = await reversed();
  await later.say("A month.", `# r\nx option answers ${first.ref("keep")}: | A month`);
  await first.say("Or a year.", "# d\ny option answers keep: | a year");
  await first.say("No year.", "y rejected | No year");
  expect(await decisionsIn(project)).toContain("A month");
  await later.say("NATS.", "# r\nnats decision supersedes cdc: | NATS");
  await later.say("No NATS.", "nats retracted | No NATS");
  expect(texts((await project.holds()).questions)).toEqual(["Which queue do we use?"]);
});

test.each(["00000000", "ffffffff"])(
  "of a fork and its parent, the later change counts (%s)",
  async (start) => {
    const { project, first, later } = await reversed();
    await later.say("A month.", `# r\nx decision answers ${first.ref("keep")}: | A month`);
    const fork = await forkOf(project, later, start);
    await fork.say(
      "NATS, and no month.",
      "# r\nnats decision supersedes cdc: | NATS\nx retracted | no month",
    );
    const holds = await project.holds();
    expect([holds.decisions, holds.questions].map(texts)).toEqual([
      ["NATS"],
      ["How long do we keep rows?"],
    ]);
    expect((await project.cli("project")).stdout).not.toContain("Now: Stream");
  },
);

test("a fork's rewording, reversal and hide count for search and the project", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const fork = await forkOf(project, first, "ffffffff");
  await fork.say("Call it a relay.", "outbox: Use a relay | a relay");
  await fork.say("NATS now.", "# d\nnats decision supersedes outbox: | NATS now");
  const { matches } = JSON.parse((await project.cli("search", "outbox", "--json")).stdout);
  expect(matches.filter(({ id }) => id === "outbox")).toMatchObject([{ status: "superseded" }]);
  await fork.mark("outbox", "hidden");
  expect(await decisionsIn(project)).toEqual(["NATS now"]);
});

test.each(["00000000", "ffffffff"])(
  "what a fork has replaced or hidden is not named as what holds now (%s)",
  async (start) => {
    const project = await startProject();
    const first = await project.canvas("Design", [
      ...DESIGN,
      ["Use Debezium.", "# d\ncdc decision supersedes outbox: | Use Debezium"],
    ]);
    const fork = await forkOf(project, first, start);
    await fork.say("NATS now.", "# d\nnats decision supersedes cdc: | NATS now");
    const heirs = async () => (await project.cli("project")).stdout.match(/(?<=Now: )\w+/g) ?? [];
    expect(new Set(await heirs())).toEqual(new Set(["NATS"]));
    const { matches } = JSON.parse((await project.cli("search", "outbox", "--json")).stdout);
    const named = matches.flatMap(({ successor }) => successor?.text ?? []);
    expect(new Set(named)).toEqual(new Set(["NATS now"]));
    await fork.say("No, Debezium.", "cdc supersedes nats | No, Debezium");
    await fork.mark("cdc", "hidden");
    expect(await heirs()).toEqual([]);
  },
);

test("a corrected fact names its last correction, in a fork or another canvas", async () => {
  const project = await startProject();
  const first = await project.canvas("Budget", [
    ["It is 90k.", "# b Budget\na fact: | It is 90k"],
    ["It is 100k.", "# b\nb fact supersedes a: | It is 100k"],
  ]);
  const heirs = async () => (await project.cli("project")).stdout.match(/(?<=Now: It is )\w+/g);
  expect(await heirs()).toEqual(["100k"]);
  const fork = await forkOf(project, first, "ffffffff");
  await fork.say("It is 110k.", "# b\nc fact supersedes b: | It is 110k");
  expect(await heirs()).toEqual(["110k", "110k"]);
  await project.canvas("Later", [
    ["It is 120k.", `# b Budget\nd fact supersedes ${fork.ref("c")}: | It is 120k`],
  ]);
  expect(await heirs()).toEqual(["120k", "120k", "120k"]);
});

test("an erased word that was an id is in no other canvas's cache", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Rethink", [
    ["Use Debezium.", `# r R\ndebezium decision supersedes ${first.ref("outbox")}: | Use Debezium`],
  ]);
  await project.holds();
  await project.cli("search", "outbox");
  await later.erase({ text: "Debezium" });
  const cache = join(dirname(sessionPath(project.workspace, first.id)), "../cache");
  for (const name of readdirSync(cache))
    expect(readFileSync(join(cache, name), "utf8")).not.toMatch(/debezium/i);
});

test("the model learns that a reversal was undone, and a missing canvas is named", async () => {
  const { project, first, later } = await reversed();
  await first.say("Go on.");
  await later.pick("t1", false);
  expect((await first.say("And on.")).project.at(-1)).toMatch(/^No longer .*outbox decision: Use/);
  await later.pick("t1", true);
  rmSync(sessionPath(project.workspace, first.id));
  expect((await project.cli("project")).stderr).toContain('"Rethink" refers to a canvas of');
});

test("a name that still stands reminds of nothing, and two things in one quote are told apart", async () => {
  const project = await startProject();
  const first = await project.canvas("One", [
    [
      "Use Postgres 15. Kafka or Redis?",
      "# o One\npg decision: | Use Postgres 15\nk option: Use Kafka | Kafka or Redis\nr option: Use Redis | Kafka or Redis",
    ],
    ["Neither.", "k rejected | Neither\nr rejected | Neither"],
  ]);
  await project.canvas("Two", [
    ["Use Postgres 17.", `# t Two\npg decision supersedes ${first.ref("pg")}: | Use Postgres 17`],
  ]);
  const { say } = await project.canvas("Three");
  expect((await say("Why is Postgres slow today?")).project).toBeUndefined();
  expect((await say("What about Kafka?")).project[0]).toContain("Use Kafka");
  expect((await say("What about Redis?")).project[0]).toContain("Use Redis");
});

test("a rule is told whole, at the end of a long quote or among long facts", async () => {
  const project = await startProject();
  const story = `${"Last quarter we had a bad outage. ".repeat(5)}So never deploy on Fridays`;
  const facts = Array.from(
    { length: 30 },
    (_, n) => `Fact ${n} ${"goes on and on ".repeat(18)}here`,
  );
  const rule = `${"Unless the lead agrees in writing, ".repeat(4)}never force a push`;
  const { task } = await project.canvas("One", [
    [story, `# o One\nf rule: never deploy on Fridays | ${story}`],
    [
      [rule, ...facts].join("\n"),
      `# o\np rule: | ${rule}\n${facts.map((text, n) => `f${n} fact: | ${text}`).join("\n")}`,
    ],
  ]);
  expect(await task.projection()).toContain(rule);
  expect((await project.canvas("Two")).opened.project).toContain("never deploy on Fridays");
});

test.each([0, 1])(
  "what one copy hides is not shown by a canvas that refers to it (%i)",
  async (n) => {
    const { project, first, later } = await reversed();
    const copies = [first, await forkOf(project, first, "ffffffff")];
    expect(await later.export("md")).toContain("Use an outbox table");
    await copies[n].mark("outbox", "hidden");
    expect(await later.export("md")).not.toContain("Use an outbox table");
  },
);
