// One record a host. Nothing else knows a host's shapes.
import type { Fields } from "./fields.ts";
import type { HostInstallation } from "./findings.ts";
import type { LineParser } from "./follow-lines.ts";
import type { Transcript, TranscriptReader } from "./transcript.ts";

/** What a hook says of where it fired. */
export interface HookPlace {
  session?: string;
  turnId?: string;
  transcript?: string;
  /** The id of the model's call that follows. */
  call?: string;
  agent?: string;
  mode?: string;
  reply?: string;
  /** The id of a reply's message, and its next lines, on their way to the screen. */
  message?: string;
  delta?: string;
}

/** What the head of a task's transcript says. It has none of the conversation. */
export interface Beginning {
  /** Undefined if nothing is written yet. */
  at?: string;
  isSubagent?: boolean;
  /** The host's own terminal UI, which is known to show a hook's notice. */
  isTerminal: boolean;
}

/** Where in a host a call comes from. */
export interface Caller {
  /** The user's own task, even for a sub-agent. Undefined if the host names none. */
  taskId?: string;
  turnId?: string;
  workspaceRoot?: string;
  isSubagent?: boolean;
  sendsNoClicks?: boolean;
  /** A reply without what it says to the host itself. */
  proseOf?: (reply: string) => string;
  /** Its terminal would show the notes in a reply. */
  showsNotes?: boolean;
  /** For a display hook: its reply. */
  displayed?: string;
  inject?: Host["inject"];
  /** Where a host says it. It may change while the task goes on. */
  transcriptPath?: string;
  beginning?: () => Promise<Beginning>;
  followTranscript?: () => TranscriptReader | undefined;
  /** The task whose plan this one carries out in a cleared context. Only tasks with a canvas may be read to tell. */
  plannedIn?: (
    prompt: string,
    hasCanvas: (taskId: string) => boolean,
  ) => Promise<string | undefined>;
  /** The host would ask the user before each call that changes the canvas, whatever they have allowed. */
  isReadOnly?: boolean;
  /** The task that this one was forked from: null if none, undefined if that cannot be told yet. */
  forkedFrom?: () => Promise<string | null | undefined>;
}

export interface Host {
  /** Stored in an imported canvas's `source`, so it never changes. */
  format: string;
  /** What the server must declare to it. */
  capabilities?: Record<string, object>;
  /** For one server process. It gives undefined if a call is not this host's. `hook` is given for a hook's call. */
  callerReader(hostVersion?: string): (meta: unknown, hook?: HookPlace) => Caller | undefined;
  /** A hook's reply that puts `context` before the model, and a `notice` before the user. */
  inject(
    event: "SessionStart" | "UserPromptSubmit" | "PostToolUse",
    context: string,
    notice?: string,
  ): string;
  transcripts: {
    isLine(line: Fields): boolean;
    parserFor(path: string): LineParser<Transcript> | Promise<LineParser<Transcript>>;
    /** Adds what the lines themselves do not say. */
    complete?(transcript: Transcript, path: string): Promise<void>;
    /** The files that may be of conversations in these folders. */
    list(roots: string[]): Promise<string[]>;
    /** The `.zst` files, which cannot be read, and so may be of any folder. */
    listCompressed?(): Promise<string[]>;
  };
  installation(): Promise<HostInstallation>;
}

export const asAdditionalContext: Host["inject"] = (
  hookEventName,
  additionalContext,
  systemMessage,
) => JSON.stringify({ systemMessage, hookSpecificOutput: { hookEventName, additionalContext } });

/** A hook's reply that turns a call down, with nobody asked. */
export function asDenial(permissionDecisionReason: string): string {
  const denial = {
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason,
  };
  return JSON.stringify({ hookSpecificOutput: denial });
}
