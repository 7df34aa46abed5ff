import * as z from "zod";
import { asAdditionalContext, type Caller, type HookPlace, type Host } from "../common/host.ts";
import { beginningOf } from "./beginning.ts";
import { Screen } from "./screen.ts";
import { isTranscriptLine, TranscriptParser } from "./transcript-parser.ts";
import {
  followTranscript,
  forkedFrom,
  listTranscripts,
  plannedIn,
  untilWritten,
} from "./transcript.ts";

const metaSchema = z.object({ "claudecode/toolUseId": z.string().optional().catch(undefined) });
/** A call that the user refuses is announced, and never comes. */
const ANNOUNCED_CALLS = 100;

export const claudeCode: Host = {
  format: "claude-code",
  callerReader(version) {
    const [callers, screen] = [new Callers(), new Screen(version)];
    return (meta, hook) => {
      if (hook?.message !== undefined) return { displayed: screen.show(hook) };
      if (hook) screen.follow(hook);
      const caller = callers.callerOf(meta, hook);
      return caller && { ...caller, showsNotes: !screen.hidesNotesIn(caller.taskId) };
    };
  },
  inject: asAdditionalContext,
  transcripts: {
    isLine: isTranscriptLine,
    parserFor: () => new TranscriptParser(),
    list: listTranscripts,
  },
  installation: async () => (await import("./installation.ts")).claudeInstallation,
};

/** A model's call names neither its session nor its prompt, so the hooks before it say both. */
class Callers {
  private readonly announced = new Map<string, Caller>();
  private latest?: HookPlace;

  callerOf(meta: unknown, hook?: HookPlace): Caller | undefined {
    if (hook) return hook.session === undefined ? undefined : this.remember(hook);
    const call = metaSchema.parse(meta)["claudecode/toolUseId"];
    return this.announced.get(call ?? "") ?? (this.latest && callerAt(this.latest));
  }

  private remember(hook: HookPlace): Caller {
    const sameSession = hook.session === this.latest?.session ? this.latest : undefined;
    const place = { ...hook, transcript: hook.transcript ?? sameSession?.transcript };
    const caller = callerAt(place);
    if (!caller.isSubagent) this.latest = place;
    if (hook.call !== undefined) this.announced.set(hook.call, caller);
    for (const [oldest] of this.announced) {
      if (this.announced.size <= ANNOUNCED_CALLS) break;
      this.announced.delete(oldest);
    }
    return caller;
  }
}

function callerAt({ session: taskId, turnId, transcript, call, agent, mode }: HookPlace): Caller {
  if (agent !== undefined) return { taskId, isSubagent: true };
  const caller = { taskId, turnId, isReadOnly: mode === "plan", sendsNoClicks: true };
  if (transcript === undefined) return caller;
  return {
    ...caller,
    transcriptPath: transcript,
    beginning: () => beginningOf(transcript),
    followTranscript: () => followTranscript(transcript),
    plannedIn: (prompt) => plannedIn(transcript, prompt),
    forkedFrom: async () => {
      // Not in the prompt's hook, which the writing waits for.
      if (call !== undefined) await untilWritten(transcript);
      return forkedFrom(transcript);
    },
  };
}
