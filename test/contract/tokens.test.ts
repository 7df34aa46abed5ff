import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { syntheticTurns } from "../support/synthetic.ts";
import { conversationTokens, skillTokens, toolTokens } from "../support/tokens.ts";

test.each([true, false])("100 turns cost at most 20,000 tokens (hooks: %s)", async (hooks) => {
  const server = await startServer({ threadId: "task" });
  expect(await conversationTokens(server, syntheticTurns(100), { hooks })).toBeLessThanOrEqual(
    20_000,
  );
});

test("every task pays at most 850 tokens for the tools, and the skill costs at most 1,400", async () => {
  expect(await toolTokens(await startServer())).toBeLessThanOrEqual(850);
  expect(skillTokens()).toBeLessThanOrEqual(1_400);
});
