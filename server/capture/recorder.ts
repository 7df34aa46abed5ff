import { isRecording, withTurn, type Edit } from "../../protocol/facts/choices.ts";
import type { Session } from "../../protocol/facts/session.ts";
import { CanvasError } from "../../protocol/wire/errors.ts";
import type { Exchange, Transcript, TranscriptReader } from "../hosts/transcript.ts";
import { typedWords } from "../hosts/typed-words.ts";
import { withReply } from "../intake/reply-text.ts";
import { captureMessage, turnOfHost } from "../intake/turn-text.ts";
import { logFault } from "../log.ts";
import type { Task } from "../mcp/task.ts";
import type { Canvas } from "../store/canvas.ts";
import { carryOnFork } from "./fork.ts";
import { outsidePauses } from "./pauses.ts";
import { hostTurnsOf, reconcile } from "./reconcile.ts";
import { sinceNow } from "./since.ts";

const FOLLOW_INTERVAL_MS = 300;

/** What becomes of the message under way, if the canvas lacks it. The one that opened the canvas must be claimed. */
type Current = "keep" | "leave" | "claim";

interface HeldTurn {
  hostTurnId: string;
  messages: string[];
  /** The id that the model was told for it, on the canvas that the task has since left. */
  toldId?: string;
}

/** Gets one task's words and replies onto its canvas: from the hooks if they fire, and from the transcript. */
export class Recorder {
  /** The latest turn while it is not on the task's canvas, in case it opens one. Never written. */
  held?: HeldTurn;
  private hasHooks = false;
  private wordlessTurnId?: string;
  private reader?: TranscriptReader;
  private transcript?: Transcript;
  private fork?: Promise<boolean>;
  private following?: { task: Task; timer: NodeJS.Timeout };

  /** Whether the model can leave the user's words to us. */
  hasWordsOf({ caller }: Task): boolean {
    return (
      this.hasHooks ||
      (caller.turnId !== undefined && this.transcript?.lastTurn?.hostTurnId === caller.turnId)
    );
  }

  /** An image alone, or a host's notification. */
  isWordless(task: Task): boolean {
    const { turnId } = task.caller;
    if (this.hasHooks) return turnId !== undefined && turnId === this.wordlessTurnId;
    return this.hasWordsOf(task) && this.transcript?.exchanges.at(-1)?.hostTurnId !== turnId;
  }

  /** The task's canvas, which a fork gets as a copy of its parent's. */
  async canvasOf(task: Task): Promise<Canvas | undefined> {
    if (task.tie()) return task.findCanvas({});
    if (!(await (this.fork ??= carryOnFork(task)))) this.fork = undefined;
    const copy = task.findCanvas({});
    // A fork may show as one only after its first message has come.
    if (copy && isRecording(copy.read(), task.key))
      await this.release(copy, task, task.caller.turnId);
    return copy;
  }

  /** Returns the session that holds the message, if the task is recorded and the message has words. */
  async takePrompt(task: Task, hostTurnId: string, prompt: string): Promise<Session | undefined> {
    this.hasHooks = true;
    const hasWords = typedWords(prompt).words.trim() !== "";
    const earlier = this.held?.hostTurnId === hostTurnId ? this.held : undefined;
    if (hasWords)
      this.held = { ...earlier, hostTurnId, messages: [...(earlier?.messages ?? []), prompt] };
    else if (!earlier) this.wordlessTurnId = hostTurnId;

    await this.catchUp(task);
    const canvas = task.findCanvas({});
    if (!canvas || !hasWords || !isRecording(canvas.read(), task.key)) return undefined;
    await this.release(canvas, task, hostTurnId);
    return canvas.read();
  }

  /** `lastMessage` is all that a hook gives, and an interrupted turn has none. */
  async takeReply(task: Task, lastMessage = ""): Promise<void> {
    const canvas = await this.canvasOf(task);
    if (!canvas || !isRecording(canvas.read(), task.key)) return;
    const exchanges = (await this.read(task))?.exchanges ?? [];
    const [whole] = hostTurnsOf(
      exchanges.filter(({ hostTurnId }) => hostTurnId === task.caller.turnId),
    );
    const last = lastMessage.trim();
    const reply =
      whole && whole.reply.trim() !== last && whole.reply.includes(last)
        ? whole.reply
        : lastMessage;
    await canvas.editIfNeeded((session, stamp) => {
      const turn = turnOfHost(session, task.origin);
      const replied = turn ? withTurn(session, withReply(turn, stamp, reply)) : session;
      return this.reconciliation(task, canvas, "keep", undefined)(replied, stamp);
    });
  }

  /** Before any call. A transcript that cannot be read or stored must not cost the call. */
  async catchUp(task: Task, current: Current = "keep"): Promise<void> {
    if (task.caller.isSubagent) return;
    await this.fetch(task, current, task.caller.turnId).catch(ignoreKnown);
    const isRunning = this.transcript?.lastTurn?.isOver === false;
    if (!this.hasHooks && isRunning) this.follow(task);
  }

  /** What was said before the turn under way, while recording was not stopped. Undefined with no transcript. */
  earlier(task: Task): Exchange[] | undefined {
    if (!this.transcript) return undefined;
    const said = outsidePauses(this.transcript.exchanges, task.tie()?.pauses ?? []);
    return said.filter(
      ({ hostTurnId }) => hostTurnId === undefined || hostTurnId !== task.caller.turnId,
    );
  }

  /** Stores the held turn, once it turns out to belong on the canvas. */
  async release(canvas: Canvas, task: Task, hostTurnId: string | undefined): Promise<void> {
    if (!this.held || this.held.hostTurnId !== hostTurnId) return;
    for (const message of this.held.messages.splice(0))
      await canvas.edit(captureMessage(message, { task: task.key, hostTurnId }));
  }

  /** The host may stop the server as soon as the last reply is written. */
  async close(): Promise<void> {
    const { following } = this;
    clearTimeout(following?.timer);
    this.following = undefined;
    if (following) await this.fetch(following.task, "leave", undefined).catch(ignoreKnown);
  }

  /** With no hook to say that the turn has ended, the transcript is watched until it does. */
  private follow(task: Task): void {
    clearTimeout(this.following?.timer);
    const look = async (): Promise<void> => {
      const { lastTurn } = (await this.read(task)) ?? {};
      if (this.following?.task !== task) return;
      if (lastTurn?.isOver === false && lastTurn.hostTurnId === task.caller.turnId)
        this.follow(task);
      else await this.close();
    };
    this.following = { task, timer: setTimeout(() => void look(), FOLLOW_INTERVAL_MS).unref() };
  }

  private async fetch(task: Task, current: Current, runningId: string | undefined): Promise<void> {
    const canvas = await this.canvasOf(task);
    if (!canvas) return;
    await task.state.ties.signpost(task.place);
    if (!task.tie()?.since) {
      const isStopped = !isRecording(canvas.read(), task.key);
      await task.tieTo(canvas, { isStopped, since: sinceNow(task) });
    }
    if (await this.read(task))
      await canvas.editIfNeeded(this.reconciliation(task, canvas, current, runningId));
  }

  private reconciliation(
    task: Task,
    canvas: Canvas,
    current: Current,
    runningId: string | undefined,
  ): Edit {
    if (!this.transcript) return (session) => session;
    const since = isRecording(canvas.read(), task.key) ? task.tie()?.since : undefined;
    const currentId = runningId ?? this.transcript.lastTurn?.hostTurnId;
    const adds = (hostTurnId: string): boolean => {
      if (this.hasHooks) return false;
      if (hostTurnId === currentId && current !== "keep") return current === "claim";
      return !since?.isOpener || hostTurnId !== since.turnId;
    };
    return reconcile(this.transcript, { task: task.key, since, runningId, adds });
  }

  private async read({ caller }: Task): Promise<Transcript | undefined> {
    this.reader ??= caller.followTranscript?.();
    return (this.transcript = await this.reader?.read());
  }
}

function ignoreKnown(error: unknown): void {
  if (!(error instanceof CanvasError)) logFault(error);
}
