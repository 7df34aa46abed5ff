import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { isLongerThan } from "../../protocol/base/text.ts";
import { withTurn, type Edit } from "../../protocol/facts/choices.ts";
import { isAwaiting } from "../../protocol/facts/picks.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { logFault } from "../base/printable.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { replyEndingIn, withReply } from "../canvas/intake/reply-text.ts";
import { readSyncCall } from "../canvas/intake/sync-call.ts";
import { captureMessage, isOfTask, turnOfHost, type Origin } from "../canvas/intake/turn-text.ts";
import {
  hostTurnOf,
  isBlank,
  isTurn,
  type Exchange,
  type NoteLine,
  type Transcript,
} from "../hosts/common/transcript.ts";
import { typedWords } from "../hosts/common/typed-words.ts";
import { carryOn } from "./carry-on.ts";
import { enrol } from "./enrol.ts";
import { Follower } from "./follower.ts";
import { leftOut, withEarlierLeftOut, withPausesLeftOut } from "./pauses.ts";
import { reconcile } from "./reconcile/reconcile.ts";
import { Whereabouts } from "./whereabouts.ts";

/** What becomes of the message under way, if the canvas lacks it. The one that opened the canvas must be claimed. */
type Current = "keep" | "leave" | "claim";

interface HeldTurn {
  hostTurnId: string;
  messages: string[];
  /** The id that the model was told for it, on the canvas that the task has since left. */
  toldId?: string;
}

/** Gets one task's words and replies onto its canvas: early from the hooks if they fire, and from the transcript. */
export class Recorder {
  /** The latest turn while it is not on the task's canvas, in case it opens one. Never written. */
  held?: HeldTurn;
  hasHooks = false;
  /** Told when the transcript shows that a turn is over, and its reply is stored. */
  onTurnEnd?: () => void;
  /** The notes in the transcript, as far as the canvas has been brought in line with it. */
  writtenNotes: readonly NoteLine[] = [];
  private wordlessTurnId?: string;
  /** The call whose dialog the user has answered, until the transcript is read for it. */
  private answeredCallId?: string;
  private origin?: Promise<boolean>;
  private wasConsidered = false;
  /** Of a task that was enrolled before it could be told from a fork. */
  private firstTurn?: HeldTurn;
  private readonly follower = new Follower(() => this.task.caller);

  constructor(private readonly task: Whereabouts) {}

  /** As it was last read. */
  get transcript(): Transcript | undefined {
    return this.follower.transcript;
  }

  /** Whether the model can leave the user's words to us. */
  hasWordsOf(): boolean {
    return this.hasHooks || this.isInTranscript();
  }

  /** An image alone, or a host's notification. */
  isWordless(): boolean {
    const { turnId } = this.task.caller;
    if (this.isInTranscript()) return !this.saidIn(turnId).some(isTurn);
    return turnId !== undefined && turnId === this.wordlessTurnId;
  }

  /** The task's canvas, which it may have from the task that it goes on from. */
  async canvasOf(): Promise<Canvas | undefined> {
    const [tie, { firstTurn }] = [this.task.tie(), this];
    if (tie && !firstTurn) return this.task.findCanvas();
    if (!(await (this.origin ??= carryOn(this.task, this.held?.messages[0]))))
      this.origin = undefined;
    const isCopied = this.task.tie() !== tie;
    if (isCopied && firstTurn && firstTurn.hostTurnId === this.task.caller.turnId)
      this.held = firstTurn;
    if (isCopied || this.origin) this.firstTurn = undefined;
    const copy = this.task.findCanvas();
    // A fork may show as one only after its first message has come.
    if (copy && isCopied && this.task.isRecording(copy))
      await this.release(copy, this.task.caller.turnId);
    return copy;
  }

  /** Returns the session that holds the message, if the task is recorded and the message has words. */
  async takePrompt(hostTurnId: string, prompt: string): Promise<Session | undefined> {
    this.hasHooks = true;
    const { userText, isHosts } = typedWords(prompt);
    const earlier = this.held?.hostTurnId === hostTurnId ? this.held : undefined;
    if (!isBlank(userText))
      this.held = { ...earlier, hostTurnId, messages: [...(earlier?.messages ?? []), prompt] };
    else if (!earlier) this.wordlessTurnId = hostTurnId;

    await this.catchUp("leave");
    if (!isHosts) await this.enrolOnce(hostTurnId, prompt);
    const canvas = this.task.findCanvas();
    if (!canvas || isBlank(userText) || !this.task.isRecording(canvas)) return undefined;
    // A task that has just been enrolled has not been read yet.
    if (!this.transcript) await this.follower.read();
    await this.release(canvas, hostTurnId);
    return canvas.read();
  }

  /** The host writes the answer down only after this hook. */
  expectAnswer(callId: string): void {
    this.answeredCallId = callId;
    this.watch();
  }

  /**
   * `lastMessage` is all that a hook gives, and an interrupted turn has none. Returns false if the
   * turn began with no hook and the transcript has yet to show it: `onTurnEnd` then tells its end.
   */
  async takeReply(lastMessage = ""): Promise<boolean> {
    const canvas = await this.canvasOf();
    if (!canvas || !this.task.isRecording(canvas)) return true;
    await this.read();
    await this.awaitUnheardTurn();
    const isWritten = this.isInTranscript();
    if (!isWritten) await canvas.editIfNeeded(lastMessageOf(this.task.origin, lastMessage));
    await this.bringInLine(canvas, "keep", undefined, isWritten ? lastMessage : "");
    this.watch();
    return isWritten || !this.transcript || this.hasHeardOfTurn();
  }

  /** Before any call. A transcript that cannot be read or stored must not cost the call. */
  async catchUp(current: Current = "keep"): Promise<void> {
    if (this.task.caller.isSubagent) return;
    try {
      const canvas = await this.canvasOf();
      if (!canvas) return;
      await this.task.keepTie();
      await this.read();
      if (current === "claim") await this.awaitUnheardTurn();
      this.watch();
      await this.bringInLine(canvas, current, this.task.caller.turnId);
    } catch (error) {
      ignoreKnown(error);
    }
  }

  /** The conversation up to the turn under way, without what was said while recording was stopped. */
  earlier(): Transcript | undefined {
    const { transcript } = this.follower;
    if (!transcript) return undefined;
    const running = new Set(this.saidIn(this.task.caller.turnId));
    const said = transcript.exchanges.map((each) => (running.has(each) ? leftOut(each) : each));
    return { ...transcript, exchanges: withPausesLeftOut(said, this.task.tie()?.pauses ?? []) };
  }

  /** Stores the held turn, once it turns out to belong on the canvas. */
  async release(canvas: Canvas, hostTurnId: string | undefined): Promise<void> {
    if (!this.held || this.held.hostTurnId !== hostTurnId) return;
    for (const message of this.held.messages.splice(0))
      await canvas.edit(captureMessage(message, { ...this.task.origin, hostTurnId }));
  }

  /** The request to stop or to go elsewhere was itself captured, and would await a sync for ever. */
  async leave(canvas: Canvas): Promise<void> {
    this.firstTurn = undefined;
    const session = canvas.readIfPossible();
    const request = session && turnUnderWay(session, this.task.origin);
    if (request?.hostTurnId === undefined || request.textSource !== "host") return;
    const { hostTurnId, userText, id: toldId } = request;
    this.held = { hostTurnId, messages: [userText], toldId };
    if (isAwaiting(request)) await canvas.sync(readSyncCall({ turnId: toldId, aiPick: "ignored" }));
  }

  /** The host may stop the server as soon as the last reply is written. */
  async close(): Promise<void> {
    if (!this.follower.stop()) return;
    await this.follower.read();
    await this.takeNews(undefined);
  }

  private async enrolOnce(hostTurnId: string, prompt: string): Promise<void> {
    if (this.wasConsidered) return;
    this.wasConsidered = true;
    if (this.task.tie() || !(await enrol(this.task))) return;
    if (!this.origin) this.firstTurn = { hostTurnId, messages: this.held ? [prompt] : [] };
  }

  private watch(): void {
    this.follower.watch(() => {
      const { lastTurn } = this.follower.transcript ?? {};
      return this.takeNews(lastTurn?.isOver ? undefined : lastTurn?.hostTurnId);
    });
  }

  /** With no hooks, the latest message may be a request to stop, which nobody has read yet. */
  private async takeNews(runningId: string | undefined): Promise<void> {
    try {
      const canvas = this.task.findCanvas();
      if (canvas) await this.bringInLine(canvas, this.hasHooks ? "keep" : "leave", runningId);
      if (runningId === undefined) this.onTurnEnd?.();
    } catch (error) {
      ignoreKnown(error);
    }
  }

  private async bringInLine(
    canvas: Canvas,
    current: Current,
    runningId: string | undefined,
    lastMessage = "",
  ): Promise<void> {
    const { transcript } = this.follower;
    if (!transcript) return;
    const since = this.task.isRecording(canvas) ? this.task.tie()?.since : undefined;
    const currentId = runningId ?? transcript.lastTurn?.hostTurnId;
    // An answer is the user's thinking, whatever else its turn was for.
    const isClaimed = (id: string | undefined): boolean =>
      (id === currentId && current === "claim") ||
      this.saidIn(id).some((it) => it.callId && isTurn(it));
    const adds = (first: Exchange): boolean => {
      const id = hostTurnOf(first);
      if (isBlank(first.userText) || isLongerThan(first.userText, LIMITS.userTextCharacters))
        return false;
      if (id === currentId && current === "leave") return false;
      return !since?.isOpener || id !== since.turnId || isClaimed(id);
    };
    if (since && this.held?.messages[0] && current !== "leave" && isClaimed(currentId))
      await this.release(canvas, currentId);

    const exchanges = withEarlierLeftOut(transcript.exchanges, since, runningId);
    const last = exchanges.pop();
    if (last) exchanges.push({ ...last, reply: replyEndingIn(lastMessage, last.reply) });
    const reading = { task: this.task.key, live: { runningId, adds } };
    await canvas.editIfNeeded(reconcile({ ...transcript, exchanges }, reading));
    this.writtenNotes = transcript.notes ?? [];
  }

  private async read(): Promise<void> {
    const callId = this.answeredCallId;
    this.answeredCallId = undefined;
    await this.follower.readUntil(
      ({ exchanges }) => callId === undefined || exchanges.some((each) => each.callId === callId),
    );
  }

  /** Claude Code starts a turn with no hook for a message that was typed as the last one ended. */
  private async awaitUnheardTurn(): Promise<void> {
    if (this.hasHooks && !this.hasHeardOfTurn())
      await this.follower.readUntil(() => this.isInTranscript());
  }

  private hasHeardOfTurn(): boolean {
    const { turnId } = this.task.caller;
    return [undefined, this.held?.hostTurnId, this.wordlessTurnId].includes(turnId);
  }

  private isInTranscript(): boolean {
    const { turnId } = this.task.caller;
    return turnId !== undefined && this.follower.transcript?.lastTurn?.hostTurnId === turnId;
  }

  private saidIn(hostTurnId: string | undefined): Exchange[] {
    return (
      this.follower.transcript?.exchanges.filter((each) => hostTurnOf(each) === hostTurnId) ?? []
    );
  }
}

function lastMessageOf(origin: Origin, message: string): Edit {
  return (session, stamp) => {
    const turn = turnOfHost(session, origin);
    return turn ? withTurn(session, withReply(turn, stamp, message)) : session;
  };
}

function ignoreKnown(error: unknown): void {
  if (!(error instanceof CanvasError)) logFault(error);
}

function turnUnderWay(session: Session, origin: Origin): Turn | undefined {
  if (origin.hostTurnId !== undefined) return turnOfHost(session, origin);
  const last = session.turns.findLast((turn) => isOfTask(turn, origin.task));
  return last && isAwaiting(last) ? last : undefined;
}
