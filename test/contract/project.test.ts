import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { plantSession, sessionPath } from "../support/folders.ts";
import { DESIGN, reversed, startProject, texts } from "../support/project.ts";
import { tokensIn } from "../support/tokens.ts";

test("the project lists what holds, each with its ref, quote, date and canvas", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const holds = await project.holds();
  expect(Object.keys(holds)).toEqual(["rules", "decisions", "ruledOut", "questions", "tasks"]);
  expect(holds.decisions[0]).toEqual({
    ref: first.ref("outbox"),
    text: "Use an outbox table",
    quote: "We use an outbox table",
    at: (await first.get()).turns[1].at,
    canvasTitle: "Design",
  });
  expect(holds.ruledOut).toMatchObject([{ text: "Kafka as the queue", quote: "Kafka is out" }]);
  expect([holds.rules, holds.questions, holds.tasks].map(texts)).toEqual([
    ["Never add a dependency without asking me"],
    ["How long do we keep rows?"],
    ["Write the migration"],
  ]);
  expect((await project.cli("project")).stdout).toContain("Because: It costs too much");
});

test("a later canvas replaces a decision: its parts fall, what needed it is flagged, and no other file is written", async () => {
  const { project, first, later } = await reversed();
  const holds = await project.holds();
  expect(texts(holds.decisions)).toEqual(["Stream with Debezium"]);
  expect(holds.ruledOut.slice(0, 2).map(({ quote }) => quote)).toEqual(
    Array(2).fill("Forget the table, we stream with Debezium"),
  );
  expect((await first.get()).turns).toHaveLength(3);
  expect(readFileSync(sessionPath(project.workspace, first.id), "utf8")).not.toContain("Debezium");
  expect(await first.claim("poll")).toMatchObject({ status: "superseded" });
  expect(await first.claim("q")).toMatchObject({ status: "answered" });
  const { project: told } = await first.say("Go on.");
  expect(told.join("\n")).toContain(`outbox decision superseded by ${later.ref("cdc")}`);
  expect(told.join("\n")).toContain("shaken: mig");
  expect((await first.say("And on.")).project).toBeUndefined();
});

test.each([
  ["un-picking the turn", ({ later }) => later.pick("t1", false)],
  ["erasing the turn", ({ later }) => later.erase({ turnId: "t1" })],
  ["leaving the canvas out", ({ later }) => later.patch("/project", { isLeftOut: true })],
  ["deleting the canvas", ({ project, later }) => rmSync(sessionPath(project.workspace, later.id))],
])("%s restores what was replaced, and leaves none of its words", async (_, undo) => {
  const state = await reversed();
  await state.project.holds();
  await undo(state);
  const holds = await state.project.holds();
  expect(texts(holds.decisions)).toEqual(["Use an outbox table", "Poll every second"]);
  expect(JSON.stringify([holds, await state.first.get()])).not.toContain("Debezium");
});

test("of two changes to a status, the one said later wins", async () => {
  const { project, first, later } = await reversed();
  await first.say(
    "Back to the outbox.",
    `outbox supersedes ${later.ref("cdc")} | Back to the outbox`,
  );
  expect(texts((await project.holds()).decisions)).toEqual([
    "Use an outbox table",
    "Poll every second",
  ]);
  await later.say(
    "Drop the outbox for good.",
    `${first.ref("outbox")} retracted | Drop the outbox for good`,
  );
  expect((await project.holds()).decisions).toEqual([]);
  await first.mend({ op: "set_status", claimId: "outbox", status: "active" });
  expect(texts((await project.holds()).decisions)).toContain("Use an outbox table");
});

test("a part can be reopened after its whole fell in another canvas", async () => {
  const { project, first } = await reversed();
  await first.mend({ op: "set_status", claimId: "poll", status: "active" });
  expect(texts((await project.holds()).decisions)).toContain("Poll every second");
});

test("a later canvas answers a question, closes a task, contradicts and depends", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Later");
  const { warnings } = await later.say(
    "Keep rows 30 days. The migration is done. A second is too slow.",
    `# l Later
days decision answers ${first.ref("keep")}: | Keep rows 30 days
${first.ref("mig")} done | The migration is done
slow judgment contradicts ${first.ref("poll")}: | A second is too slow
days depends_on ${first.ref("outbox")}`,
  );
  expect(warnings).toEqual([]);
  expect(await project.holds()).toMatchObject({ questions: [], tasks: [] });
  expect(await first.task.projection()).toContain(
    `conflict: ${later.ref("slow")} contradicts poll`,
  );
  await first.say("No outbox.", "outbox retracted | No outbox");
  expect(await later.task.projection()).toContain(
    `shaken: days rests on fallen premise ${first.ref("outbox")}`,
  );
  await later.say("Not 30 days.", "days retracted | Not 30 days");
  expect(texts((await project.holds()).questions)).toContain("How long do we keep rows?");
});

test("a wrong, ambiguous, misplaced or unquoted ref earns a warning and changes nothing", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Later", [
    ["We stream.", "# l Later\ncdc decision: | We stream"],
  ]);
  const before = await project.holds();
  const warningFor = async (line) => (await later.say("Drop it.", line)).warnings.join();
  expect(await warningFor(`${first.ref("nope")} retracted | Drop it`)).toContain(
    "no canvas here has",
  );
  expect(await warningFor("0badc0de/outbox retracted | Drop it")).toContain("no canvas here has");
  expect(await warningFor(`${first.ref("outbox")} retracted`)).toContain("only the user's words");
  expect(await warningFor(`cdc supersedes ${first.ref("outbox")}`)).toContain(
    "only the user's words",
  );
  expect(await warningFor(`${first.ref("outbox")} part_of cdc | Drop it`)).toContain(
    "another canvas's",
  );
  expect(await warningFor(`${first.ref("outbox")} decision: New | Drop it`)).toContain(
    "another canvas's",
  );
  expect(await project.holds()).toEqual(before);

  const copy = readFileSync(sessionPath(project.workspace, first.id), "utf8");
  plantSession(project.workspace, `${first.id.slice(0, 8)}-copy`, copy);
  expect(await warningFor(`${first.ref("outbox")} retracted | Drop it`)).toContain("fits several");
  const { decisions } = await project.holds();
  expect(texts(decisions)).toEqual(texts(before.decisions));
  expect(await warningFor(`${decisions[1].ref} retracted | Drop it`)).toBe("");
});

test("a damaged canvas spoils only itself, and is named", async () => {
  const { project, later } = await reversed();
  const path = sessionPath(project.workspace, later.id);
  writeFileSync(path, "{");
  const { stdout, stderr } = await project.cli("project");
  expect(stdout).toContain("Use an outbox table");
  expect(stderr).toContain(path);
  expect((await project.canvas("Next")).opened.project).toContain("Could not be read");
});

test("no canvas's cache holds another's words, and a canvas's id does not tell the others'", async () => {
  const { project, first, later } = await reversed();
  await project.holds();
  await project.cli("search", "outbox");
  await project.cli("list");
  const cache = join(dirname(sessionPath(project.workspace, first.id)), "../cache");
  const own = readdirSync(cache).filter((name) => name.startsWith(first.id));
  expect(own.length).toBeGreaterThan(2);
  for (const name of own) expect(readFileSync(join(cache, name), "utf8")).not.toContain("Debezium");
  expect(JSON.stringify(await first.get())).not.toContain(later.id);
  expect(JSON.stringify(await first.get(`?key=${first.key}`))).toContain(later.id);
  for (const format of ["html", "md", "adr"])
    expect(await first.export(format)).not.toContain(later.id.slice(0, 8));
});

test("what is hidden in one canvas has no words in another, and still replaces", async () => {
  const { project, first, later } = await reversed();
  await later.mark("cdc", "hidden");
  const holds = await project.holds();
  expect(holds.decisions).toEqual([]);
  expect(JSON.stringify([holds, await first.get(), await first.export("md")])).not.toContain(
    "Debezium",
  );
});

test("opening a canvas tells the rules and decisions, and a ref can be read", async () => {
  const { project, first, later } = await reversed();
  const { opened, task } = await project.canvas("Monday");
  expect(opened.project).toMatch(
    new RegExp(
      `Rules:\n${first.ref("ask")} \\d{4}-\\d\\d-\\d\\d "Never add a dependency without asking me"\nDecisions:\n${later.ref("cdc")}`,
    ),
  );
  expect(await task.tool("get", { project: true })).toContain("Poll every second");
  expect(await task.tool("get", { claimId: first.ref("outbox") })).toContain(
    'Set superseded in canvas "Rethink"',
  );
  expect(first.opened.project).toBeUndefined();
});

test("what was ruled out is told once a task, for a message or a new claim, and never for others", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const { task, say } = await project.canvas("Monday");
  expect(await task.hook({ prompt: "Fix the login page.", turnId: "a" })).not.toContain(
    "Ruled out",
  );
  const told = await task.hook({ prompt: "What about Kafka for this?", turnId: "b" });
  expect(told).toMatch(
    new RegExp(
      `Ruled out before, in "Design": ${first.ref("kafka")} .*"Kafka is out".*It costs too much`,
    ),
  );
  expect(await task.hook({ prompt: "Kafka, I said.", turnId: "c" })).not.toContain("Ruled out");
  expect((await say("Kafka then.")).project).toBeUndefined();

  const other = await project.canvas("Tuesday");
  const { project: lines } = await other.say(
    "The second one.",
    "# m Main\nk decision: Use Kafka | The second one",
  );
  expect(lines[0]).toContain(first.ref("kafka"));
  expect((await other.get("/revivals")).revivals).toMatchObject([
    { claimId: "k", item: { text: "Kafka as the queue", where: { quote: "Kafka is out" } } },
  ]);
});

test("a decision that names what it replaced is no revival, and one that takes it up again ends the reminders", async () => {
  const project = await startProject();
  const first = await project.canvas("Cache", [
    ["Cache in Redis.", "# c Cache\nr decision: | Cache in Redis"],
  ]);
  const { project: lines } = await first.say(
    "Use Memcached instead of Redis.",
    "# c\nm decision supersedes r: | Use Memcached instead of Redis",
  );
  expect(lines).toBeUndefined();
  const second = await project.canvas("Again");
  expect((await second.say("Should we use Redis?")).project[0]).toContain(first.ref("r"));
  await second.say("Yes, use Redis.", "# a Again\nx decision: Use Redis | Yes, use Redis");
  const third = await project.canvas("Later");
  expect((await third.say("Should we use Redis?")).project).toBeUndefined();
});

test.each([
  [
    "en",
    (n) => `Never merge branch ${n} without a review by the payments team, and 3 green CI runs`,
  ],
  ["zh", (n) => `第 ${n} 号分支未经支付团队评审，绝对不能合并，也不许跳过持续集成`],
  ["ru", (n) => `Никогда не сливайте ветку ${n} без проверки командой платежей 🙂`],
])(
  "a large project is told in at most 1,000 tokens, with the rest counted (%s)",
  async (_, said) => {
    const project = await startProject();
    const points = Array.from({ length: 60 }, (_, n) => said(n + 100));
    const notes = points.map((text, n) => `c${n} ${n < 30 ? "rule" : "decision"}: | ${text}`);
    await project.canvas("Rules", [[points.join("\n"), `# r Rules\n${notes.join("\n")}`]]);
    const { opened } = await project.canvas("Next");
    expect(tokensIn(opened.project)).toBeLessThanOrEqual(1_000);
    expect(tokensIn(opened.project)).toBeGreaterThan(500);
    expect(opened.project).toMatch(/Rules:[^]*Decisions:[^]*Not shown: rules \d+, decisions \d+/);
  },
);

test("after compaction, rules from the start come before the recent claims, and the project is told again", async () => {
  const project = await startProject();
  await project.canvas("Design", DESIGN);
  const rules = Array.from({ length: 14 }, (_, n) => `Always keep house rule number ${n}`);
  const facts = Array.from({ length: 90 }, (_, n) => `Observation ${n} about the weather`);
  const noted = (texts, type) => [
    texts.join(". "),
    `# m Main\n${texts.map((text, n) => `${type}${n} ${type}: | ${text}`).join("\n")}`,
  ];
  const { task } = await project.canvas("Long", [noted(rules, "rule"), noted(facts, "fact")]);
  const told = await task.hook({ source: "compact" });
  for (const rule of rules)
    expect(told.slice(0, told.indexOf("Observation"))).toContain(`${rule} `);
  expect(told.match(/Observation/g)).toHaveLength(40);
  expect(told).toContain("Never add a dependency");
});

test("both canvases' exports tell of a reversal, and an erasure takes the other's saved copy along", async () => {
  const { first, later } = await reversed();
  await later.say("No migration.", `${first.ref("mig")} retracted | No migration`);
  for (const format of ["md", "adr", "brief"]) {
    const text = await first.export(format);
    expect(text).toMatch(/Use an outbox table.*Superseded · in “Rethink” · \d{4}/);
    expect(text).toContain("“Forget the table, we stream with Debezium”");
    expect(text).toContain("Replaced by: Stream with Debezium");
    expect(await later.export(format)).toMatch(/(?:Replaced: |Supersedes\s+- )Use an outbox table/);
  }
  expect(await later.export("brief")).toMatch(
    /Changes to other canvases\s+- Write the migration.*Retracted/,
  );
  const { nodes, edges } = JSON.parse(await later.export("canvas"));
  for (const { fromNode, toNode } of edges)
    expect(nodes.map(({ id }) => id)).toEqual(expect.arrayContaining([fromNode, toNode]));

  const { path } = await first.task.tool("export", { format: "brief" });
  await later.erase({ turnId: "t1" });
  expect(existsSync(path)).toBe(false);
});

test("a third canvas goes back: the old design returns with its parts and the new words, and its successor falls", async () => {
  const { project, first, later } = await reversed();
  const third = await project.canvas("Back");
  const { warnings } = await third.say(
    "Back to the outbox.",
    `${first.ref("outbox")} supersedes ${later.ref("cdc")} | Back to the outbox`,
  );
  expect(warnings).toEqual([]);
  const holds = await project.holds();
  expect(holds.decisions).toMatchObject([
    { text: "Use an outbox table", quote: "Back to the outbox" },
    { text: "Poll every second" },
  ]);
  expect(texts(holds.ruledOut)).toContain("Stream with Debezium");
  expect(await third.export("adr")).toMatch(/Standing.*Use an outbox table/);
});

describe.each(["a third canvas", "the canvas that had replaced it"])(
  "going back in %s",
  (where) => {
    async function wentBack() {
      const { project, first, later } = await reversed();
      await later.say("How do rows leave?", "# r\nhow question: | How do rows leave?");
      await later.say("By that stream.", "cdc answers how | By that stream");
      const here = where === "a third canvas" ? await project.canvas("Back") : later;
      const { warnings, turnId } = await here.say(
        "Back to the outbox.",
        `${first.ref("outbox")} supersedes ${later.ref("cdc")} | Back to the outbox`,
      );
      expect(warnings).toEqual([]);
      return { project, first, later, here, turnId };
    }

    test("names what replaces the newer decision, and hands its answer on", async () => {
      const { project, first, later, here, turnId } = await wentBack();
      const { ruledOut, questions } = await project.holds();
      expect(ruledOut[0]).toMatchObject({ ref: later.ref("cdc"), quote: "Back to the outbox" });
      expect(await later.claim("cdc")).toMatchObject({
        status: "superseded",
        successorId: first.ref("outbox"),
      });
      expect(texts(questions)).toEqual(["How long do we keep rows?"]);
      expect(await later.export("brief")).toContain("Replaced by: Use an outbox table");
      expect(await here.export("md")).toContain("Back to the outbox");

      await here.pick(turnId, false);
      expect(texts((await project.holds()).decisions)).toEqual(["Stream with Debezium"]);
    });

    test.each(["deleted", "left out"])(
      "only takes the newer one back once the older canvas is %s",
      async (how) => {
        const { project, first, later } = await wentBack();
        if (how === "deleted") rmSync(sessionPath(project.workspace, first.id));
        else await first.patch("/project", { isLeftOut: true });
        const { decisions, questions } = await project.holds();
        expect([decisions, texts(questions)]).toEqual([[], ["How do rows leave?"]]);
        expect(await later.claim("cdc")).toMatchObject({ status: "retracted" });
        expect((await project.canvas("Next")).opened.project).not.toContain("outbox table");
      },
    );
  },
);

test("an option that was ruled out becomes the decision when a later canvas takes it instead", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Rethink");
  const [kafka, outbox] = [first.ref("kafka"), first.ref("outbox")];
  const { turnId } = await later.say(
    "Kafka after all.",
    `${kafka} supersedes ${outbox} | Kafka after all`,
  );
  const { decisions, questions } = await project.holds();
  expect(decisions).toMatchObject([{ ref: kafka, quote: "Kafka after all" }]);
  expect(texts(questions)).toEqual(["How long do we keep rows?"]);
  expect(await first.claim("outbox")).toMatchObject({ status: "superseded", successorId: "kafka" });
  expect(await first.claim("q")).toMatchObject({ answerIds: ["kafka"] });
  expect(await first.export("adr")).toMatch(/Decided by: User\s+- “Kafka after all”/);

  await later.pick(turnId, false);
  expect(await first.claim("kafka")).toMatchObject({ outcome: "rejected" });
  await later.say("Use Debezium.", `# r R\ncdc decision supersedes ${outbox}: | Use Debezium`);
  await later.say("No, Kafka.", `${kafka} supersedes cdc | No, Kafka`);
  expect((await project.holds()).decisions).toMatchObject([{ ref: kafka, quote: "No, Kafka" }]);
  await later.say("Kafka stands.", `${kafka} active | Kafka stands`);
  expect((await project.holds()).decisions).toMatchObject([{ ref: kafka }]);
});

test.each(["page", "chat", "later chat"])(
  "an option that a later canvas took is un-chosen in the %s",
  async (where) => {
    const project = await startProject();
    const first = await project.canvas("Design", DESIGN);
    const later = await project.canvas("Rethink");
    await later.say("Kafka.", `${first.ref("kafka")} supersedes ${first.ref("outbox")} | Kafka`);
    if (where === "page") await first.mend({ op: "set_status", claimId: "q", status: "active" });
    else
      await (where === "chat" ? first : later).say("Unsure.", `${first.ref("q")} active | Unsure`);
    const { decisions, questions } = await project.holds();
    expect(decisions).toEqual([]);
    expect(texts(questions)).toContain("Which queue do we use?");
    expect(await first.claim("kafka")).toMatchObject({ outcome: "open" });
  },
);

test("another canvas's claim cannot replace itself", async () => {
  const { first, later } = await reversed();
  const ref = first.ref("outbox");
  const { warnings } = await later.say("The outbox.", `${ref} supersedes ${ref} | The outbox`);
  expect(warnings).toEqual([expect.stringContaining("both ends are the same claim")]);
});

test("a reversal tells the model which parts fell, and later tasks why", async () => {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Rethink");
  const { project: told } = await later.say(
    "Polling is too slow, use Debezium.",
    `# r R\ncdc decision supersedes ${first.ref("outbox")}: | use Debezium\nslow fact supports cdc: | Polling is too slow`,
  );
  expect(told.join()).toContain(`Its parts fell with it: ${first.ref("poll")} Poll every second`);
  expect((await project.canvas("Next")).opened.project).toContain("because: Polling is too slow");
  await later.patch("/project", { isLeftOut: true });
  expect(await later.task.hook({ source: "compact" })).toContain("left this canvas out");
});

test("parts listed for an earlier decision enter the project once the user's words adopt them", async () => {
  const project = await startProject();
  const { task } = await project.canvas("Shop");
  await task.play({
    userText: "We use Square.",
    notes: "# s Shop\nsq decision: | We use Square",
    reply: "1. Close orders at six\n2. Keep a sheet",
  });
  const { warnings } = await task.sync({
    userText: "Do both.",
    notes: "sq parts | Close orders … a sheet",
  });
  expect(warnings.join()).toContain("add `sq | quote`");
  await task.sync({ notes: "@t2\nsq | Do both" });
  expect(texts((await project.holds()).decisions)).toEqual([
    "We use Square",
    "Close orders at six",
    "Keep a sheet",
  ]);
});
