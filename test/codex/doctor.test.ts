import { expect, test } from "vitest";
import { runCli } from "../support/server.ts";
import { startCodex } from "./host.ts";

test.runIf(process.env.LOOPBACK_ONLY || process.env.CI)(
  "a hook that is turned off is not called trusted",
  async () => {
    const codex = await startCodex();
    await codex.install();
    await codex.trustHooks();
    const hooksCheck = async () => {
      const { stdout } = await runCli(["doctor", "--json"], {
        cwd: codex.workspace,
        env: codex.env,
      });
      return JSON.parse(stdout).checks.find(({ name }) => name === "Hooks");
    };
    expect(await hooksCheck()).toMatchObject({ status: "ok", detail: "trusted in Codex" });

    const server = await codex.appServer();
    const set = (keyPath, value) =>
      server.call("config/batchWrite", { edits: [{ keyPath, mergeStrategy: "upsert", value }] });
    const [{ key, eventName }] = (await server.call("hooks/list", { cwds: [codex.workspace] }))
      .data[0].hooks;
    await set("hooks.state", { [key]: { enabled: false } });
    const disabled = await hooksCheck();
    expect(disabled.status).toBe("warning");
    expect(disabled.detail).toContain(`disabled in Codex (${eventName})`);
    expect(disabled.detail).toContain("replies are not kept");

    await set("hooks.state", { [key]: { enabled: true } });
    await set("features.hooks", false);
    await codex.say("Hello");
    expect(await hooksCheck()).toMatchObject({
      status: "warning",
      detail: expect.stringMatching(/features\.hooks = false.*still come from the transcript/),
    });
  },
);
