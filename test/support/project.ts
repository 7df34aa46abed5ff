// Several canvases in one workspace, each kept by a task of its own.
import { expect } from "vitest";
import { callCli } from "./call-cli.ts";
import { speakingTo } from "./client.ts";
import { joinServer } from "./server.ts";

export async function startProject() {
  const { client, workspace } = await joinServer();
  return {
    workspace,
    /** `turns` are `[userText, notes]`. */
    async canvas(title, turns = [], { sessionId } = {}) {
      const task = speakingTo(client, undefined, { workspace, threadId: crypto.randomUUID() });
      const opened = await task.tool("open", { title, sessionId });
      const page = await task.open({});
      const say = (userText, notes = "") => task.sync({ userText, notes });
      for (const turn of turns) await say(...turn);
      return {
        ...page,
        task,
        opened,
        say,
        ref: (claimId) => `${page.id.slice(0, 8)}/${claimId}`,
        claim: async (id) => (await page.json()).claims.find((claim) => claim.id === id),
      };
    },
    cli: (...args) => callCli([...args, "--workspace", workspace]),
    async holds() {
      return JSON.parse((await this.cli("project", "--json")).stdout);
    },
  };
}

export const RULE_TURN = [
  "Never add a dependency without asking me.",
  "# d Design\nask rule: | Never add a dependency without asking me",
];

export const queueTurn = (heading = "# d") => [
  "Which queue? Kafka is out, it costs too much. We use an outbox table, polled every second.",
  `${heading}
q question: Which queue do we use? | Which queue?
kafka option option_for q: Kafka as the queue | Kafka
cost fact opposes kafka: It costs too much | it costs too much
kafka rejected | Kafka is out
outbox decision answers q: Use an outbox table | We use an outbox table
poll decision part_of outbox: Poll every second | polled every second`,
];

export const DESIGN = [
  RULE_TURN,
  queueTurn(),
  [
    "I must write the migration. How long do we keep rows?",
    `# d
mig action depends_on outbox: Write the migration | I must write the migration
keep question: | How long do we keep rows?`,
  ],
];

export const texts = (items) => items.map(({ text }) => text);

export async function reversed() {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Rethink");
  const { warnings } = await later.say(
    "Forget the table, we stream with Debezium.",
    `# r Rethink\ncdc decision supersedes ${first.ref("outbox")}: Stream with Debezium | Forget the table, we stream with Debezium`,
  );
  expect(warnings).toEqual([]);
  return { project, first, later };
}
