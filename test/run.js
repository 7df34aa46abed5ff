// `npm test`: installs what is missing, builds the bundle and runs every test. Arguments go to Vitest.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import {
  ensureChromium,
  ensureFirefox,
  ensureHosts,
  ensurePackages,
  ensureRsvg,
  ensureTmux,
  loopbackOnly,
  run,
} from "./support/install.js";

ensurePackages();
await (process.env.TEST_BROWSER === "firefox" ? ensureFirefox() : ensureChromium());
ensureRsvg();
run("npm", "run", "--silent", "bundle");

// Codex and Claude Code look for outside servers at start, so they run only where there are none.
const isolation = loopbackOnly();
if (isolation) ensureTmux();
const path = [...(isolation ? ensureHosts() : []), process.env.PATH].join(delimiter);
const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "test/vitest.config.ts"];
const [command, ...args] = [
  ...(isolation ?? []),
  process.execPath,
  ...vitest,
  ...process.argv.slice(2),
];
const scratch = mkdtempSync(join(tmpdir(), "vibe-canvas-"));
const env = {
  ...process.env,
  PATH: path,
  TMPDIR: scratch,
  // No test speaks TLS, and Node would parse these certificates at each of its many starts.
  NODE_EXTRA_CA_CERTS: undefined,
  ...(isolation && { LOOPBACK_ONLY: "1" }),
};
const { status } = spawnSync(command, args, { stdio: "inherit", env });
rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
process.exit(status ?? 1);
