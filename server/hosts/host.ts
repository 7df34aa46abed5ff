// One adapter a host. Nothing else knows a host's shapes.
import type { TranscriptReader } from "./transcript.ts";

/** What a hook says of where it fired. */
export interface HookPlace {
  session?: string;
  turnId?: string;
  transcript?: string;
  /** The id of the model's call that follows. */
  call?: string;
  agent?: string;
}

/** Where in a host a call comes from. */
export interface Caller {
  /** The user's own task, even for a sub-agent. Undefined if the host names none. */
  taskId?: string;
  turnId?: string;
  workspaceRoot?: string;
  isSubagent?: boolean;
  /** A reply without what it says to the host itself. */
  proseOf?: (reply: string) => string;
  followTranscript?: () => TranscriptReader | undefined;
  /** The task that this one was forked from: null if none, undefined if that cannot be told yet. */
  forkedFrom?: () => Promise<string | null | undefined>;
}

export interface Host {
  /** Undefined if the call is not this host's. `hook` is given for a hook's call. */
  callerOf(meta: unknown, hook?: HookPlace): Caller | undefined;
}
