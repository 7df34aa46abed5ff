// One project, worked on in the real Codex and the real Claude Code by turns.
import { beforeEach, expect, test } from "vitest";
import { startCodex } from "../codex/host.ts";
import { canvasIds, skipUnlessIsolated } from "../support/real-host.ts";
import { runCli } from "../support/server.ts";
import { startClaude } from "./host.ts";

beforeEach(skipUnlessIsolated);

const notes = (notes) => ["sync_turn", { notes }];
const NOTICE = /Vibe Canvas is recording this task: http:\/\/127\.0\.0\.1/;

test("what is decided in Codex and reversed in Claude Code reaches a third task as reversed", async () => {
  const codex = await startCodex();
  const { workspace } = codex;
  const claude = await startClaude({ workspace });
  await Promise.all([codex.install().then(() => codex.trustHooks()), claude.install()]);
  claude.allowTools();
  const [first, second] = [
    await codex.terminal(),
    await claude.terminal("--permission-mode", "default"),
  ];
  // Each host has a home of its own here.
  for (const { env } of [codex, claude]) await runCli(["project", "on"], { cwd: workspace, env });
  const lastRequest = ({ model }) => JSON.stringify(model.requests.at(-1));

  codex.model.steps = [notes("# s Shipping\nrail decision: | We ship by rail"), "Rail it is."];
  await first.enter("We ship by rail.");
  expect(await first.waitFor("Rail it is.")).toMatch(NOTICE);
  expect(lastRequest(codex)).toContain("The user has been told so");

  const reverse = () => {
    const [ref] = /\w{8}\/rail/.exec(lastRequest(claude));
    return notes(`# s Shipping\nsea decision supersedes ${ref}: Ship by sea | We go by sea now`);
  };
  claude.model.steps = [reverse, "By sea, then."];
  await second.enter("We go by sea now.");
  expect(await second.waitFor("By sea, then.")).toMatch(NOTICE);
  expect(lastRequest(claude)).toContain("The user has been told so");

  await codex.say("Book the shipment.", notes("@ ignored"), "Booked.");
  const [, decisions, ruledOut] = /Decisions:(.*?)Ruled out:(.*?)End your first answer/.exec(
    lastRequest(codex),
  );
  expect(decisions).toMatch(/Ship by sea.*We go by sea now/);
  expect(decisions).not.toContain("rail");
  expect(ruledOut).toMatch(/We ship by rail.*superseded; now \w{8}\/sea/);

  codex.model.steps = [notes("@ ignored"), "I hear that it changed."];
  await first.enter("Go on.");
  await first.waitFor("I hear that it changed.");
  expect(lastRequest(codex)).toMatch(/Changed by the user in another canvas.*Ship by sea/);
  expect(canvasIds(codex)).toHaveLength(3);
});
