import { ClaudeCode } from "./claude/adapter.ts";
import { Codex } from "./codex/adapter.ts";
import type { Caller, HookPlace, Host } from "./host.ts";

export class Hosts implements Host {
  private readonly adapters: Host[] = [new Codex(), new ClaudeCode()];

  /** Any other client names no task, so its whole process is one. */
  callerOf(meta: unknown, hook?: HookPlace): Caller {
    for (const adapter of this.adapters) {
      const caller = adapter.callerOf(meta, hook);
      if (caller) return caller;
    }
    return { turnId: hook?.turnId };
  }
}
