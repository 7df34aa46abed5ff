import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ["**/*.test.ts"],
    // Files share their imports and their browser. Each test has its own folders, servers and windows.
    isolate: false,
    // Most tests wait on a server or a browser, so there is work for more workers than cores.
    maxWorkers: availableParallelism() + 1,
    // Property tests make much short-lived garbage.
    execArgv: ["--min-semi-space-size=32"],
    // Patience, not targets: speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
