import { CanvasError } from "../../protocol/base/errors.ts";
import { withTurn, type Edit } from "../../protocol/facts/choices.ts";
import { isAwaiting } from "../../protocol/facts/picks.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { logFault } from "../base/printable.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { replyEndingIn, withReply } from "../canvas/intake/reply-text.ts";
import { readSyncCall } from "../canvas/intake/sync-call.ts";
import { captureMessage, isOfTask, turnOfHost, type Origin } from "../canvas/intake/turn-text.ts";
import type { Exchange, Transcript, TranscriptReader } from "../hosts/common/transcript.ts";
import { typedWords } from "../hosts/common/typed-words.ts";
import { disownedTurns } from "./disowned.ts";
import { carryOnFork } from "./fork.ts";
import { outsidePauses } from "./pauses.ts";
import { hostTurnsOf, reconcile } from "./reconcile.ts";
import { Whereabouts } from "./whereabouts.ts";

const FOLLOW_INTERVAL_MS = 300;
/** By then other prompt hooks have mostly had their say. */
const VERDICT_MS = 2_000;

/**
 * What becomes of the message under way, if the canvas lacks it. The one that opened the canvas must
 * be claimed. A `hooked` one is the first that a hook gives to this process.
 */
type Current = "keep" | "leave" | "claim" | "hooked";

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
  private readerPath?: string;
  private transcript?: Transcript;
  private fork?: Promise<boolean>;
  private verdict?: NodeJS.Timeout;
  private following?: NodeJS.Timeout;

  constructor(private readonly task: Whereabouts) {}

  /** Whether the model can leave the user's words to us. */
  hasWordsOf(): boolean {
    return (
      this.hasHooks ||
      (this.task.caller.turnId !== undefined &&
        this.transcript?.lastTurn?.hostTurnId === this.task.caller.turnId)
    );
  }

  /** An image alone, or a host's notification. */
  isWordless(): boolean {
    const { turnId } = this.task.caller;
    if (this.hasHooks) return turnId !== undefined && turnId === this.wordlessTurnId;
    return this.hasWordsOf() && this.transcript?.exchanges.at(-1)?.hostTurnId !== turnId;
  }

  /** The task's canvas, which a fork gets as a copy of its parent's. */
  async canvasOf(): Promise<Canvas | undefined> {
    if (this.task.tie()) return this.task.findCanvas();
    if (!(await (this.fork ??= carryOnFork(this.task)))) this.fork = undefined;
    const copy = this.task.findCanvas();
    // A fork may show as one only after its first message has come.
    if (copy && this.task.isRecording(copy)) await this.release(copy, this.task.caller.turnId);
    return copy;
  }

  /** Returns the session that holds the message, if the task is recorded and the message has words. */
  async takePrompt(hostTurnId: string, prompt: string): Promise<Session | undefined> {
    const isFirstHook = !this.hasHooks;
    this.hasHooks = true;
    const hasWords = typedWords(prompt).words.trim() !== "";
    const earlier = this.held?.hostTurnId === hostTurnId ? this.held : undefined;
    if (hasWords)
      this.held = { ...earlier, hostTurnId, messages: [...(earlier?.messages ?? []), prompt] };
    else if (!earlier) this.wordlessTurnId = hostTurnId;

    // What was said while no server ran reached no hook.
    await this.catchUp(isFirstHook ? "hooked" : "keep");
    const canvas = this.task.findCanvas();
    if (!canvas || !hasWords || !this.task.isRecording(canvas)) return undefined;
    await this.release(canvas, hostTurnId);
    // No hook follows a prompt that is blocked, and the user may never send another.
    clearTimeout(this.verdict);
    this.verdict = setTimeout(() => void this.checkPrompt(), VERDICT_MS).unref();
    return canvas.read();
  }

  /** `lastMessage` is all that a hook gives, and an interrupted turn has none. */
  async takeReply(lastMessage = ""): Promise<void> {
    const canvas = await this.canvasOf();
    if (!canvas || !this.task.isRecording(canvas)) return;
    const exchanges = (await this.read())?.exchanges ?? [];
    const [whole] = hostTurnsOf(
      exchanges.filter(({ hostTurnId }) => hostTurnId === this.task.caller.turnId),
    );
    const reply = replyEndingIn(lastMessage, whole?.reply ?? "");
    await canvas.editIfNeeded((session, stamp) => {
      const turn = turnOfHost(session, this.task.origin);
      const replied = turn ? withTurn(session, withReply(turn, stamp, reply)) : session;
      return this.reconciliation(canvas, "keep", undefined)(replied, stamp);
    });
    await this.eraseDisowned(canvas);
  }

  /** Before any call. A transcript that cannot be read or stored must not cost the call. */
  async catchUp(current: Current = "keep"): Promise<void> {
    if (this.task.caller.isSubagent) return;
    await this.fetch(current, this.task.caller.turnId).catch(ignoreKnown);
    const isRunning = this.transcript?.lastTurn?.isOver === false;
    if (!this.hasHooks && isRunning) this.follow();
  }

  /** What was said before the turn under way, while recording was not stopped. Undefined with no transcript. */
  earlier(): Exchange[] | undefined {
    if (!this.transcript) return undefined;
    const said = outsidePauses(this.transcript.exchanges, this.task.tie()?.pauses ?? []);
    return said.filter(
      ({ hostTurnId }) => hostTurnId === undefined || hostTurnId !== this.task.caller.turnId,
    );
  }

  /** Stores the held turn, once it turns out to belong on the canvas. */
  async release(canvas: Canvas, hostTurnId: string | undefined): Promise<void> {
    if (!this.held || this.held.hostTurnId !== hostTurnId) return;
    for (const message of this.held.messages.splice(0))
      await canvas.edit(captureMessage(message, { task: this.task.key, hostTurnId }));
  }

  /** The request to stop or to go elsewhere was itself captured, and would await a sync for ever. */
  async leave(canvas: Canvas): Promise<void> {
    const session = canvas.readIfPossible();
    const request = session && turnUnderWay(session, this.task.origin);
    if (request?.hostTurnId === undefined || request.textSource !== "host") return;
    const { hostTurnId, userText, id: toldId } = request;
    this.held = { hostTurnId, messages: [userText], toldId };
    if (isAwaiting(request)) await canvas.sync(readSyncCall({ turnId: toldId, aiPick: "ignored" }));
  }

  /** The host may stop the server as soon as the last reply is written. */
  async close(): Promise<void> {
    const { following } = this;
    clearTimeout(following);
    this.following = undefined;
    if (following) await this.fetch("leave", undefined).catch(ignoreKnown);
    if (this.verdict) await this.checkPrompt();
  }

  private async checkPrompt(): Promise<void> {
    clearTimeout(this.verdict);
    this.verdict = undefined;
    try {
      // A scheduled prompt's turn is left to end, since the model has been told to sync it.
      const isRunning = (await this.read())?.lastTurn?.isOver === false;
      const canvas = isRunning ? undefined : this.task.findCanvas();
      if (canvas) await this.eraseDisowned(canvas);
    } catch (error) {
      ignoreKnown(error);
    }
  }

  private async eraseDisowned(canvas: Canvas, runningId?: string): Promise<void> {
    if (!this.transcript) return;
    for (const { id, hostTurnId } of disownedTurns(canvas.read(), this.transcript, this.task.key)) {
      if (hostTurnId === runningId) continue;
      const { Erasure } = await import("../canvas/erase.ts");
      await new Erasure(this.task.workspaceOf(canvas), canvas, { turnId: id }).carryOut();
    }
  }

  /** With no hook to say that the turn has ended, the transcript is watched until it does. */
  private follow(turnId = this.task.caller.turnId): void {
    clearTimeout(this.following);
    const look = async (): Promise<void> => {
      const { lastTurn } = (await this.read()) ?? {};
      if (this.following !== timer) return;
      if (lastTurn?.isOver === false && lastTurn.hostTurnId === turnId) this.follow(turnId);
      else await this.close();
    };
    const timer = (this.following = setTimeout(() => void look(), FOLLOW_INTERVAL_MS).unref());
  }

  private async fetch(current: Current, runningId: string | undefined): Promise<void> {
    const canvas = await this.canvasOf();
    if (!canvas) return;
    await this.task.keepTie();
    if (!(await this.read())) return;
    await this.eraseDisowned(canvas, runningId);
    await canvas.editIfNeeded(this.reconciliation(canvas, current, runningId));
  }

  private reconciliation(canvas: Canvas, current: Current, runningId: string | undefined): Edit {
    if (!this.transcript) return (session) => session;
    const since = this.task.isRecording(canvas) ? this.task.tie()?.since : undefined;
    const currentId = runningId ?? this.transcript.lastTurn?.hostTurnId;
    const adds = (hostTurnId: string): boolean => {
      if (this.hasHooks && current !== "hooked") return false;
      if (hostTurnId === currentId && current !== "keep") return current === "claim";
      return !since?.isOpener || hostTurnId !== since.turnId;
    };
    return reconcile(this.transcript, { task: this.task.key, since, runningId, adds });
  }

  private async read(): Promise<Transcript | undefined> {
    const { followTranscript, transcriptPath = this.readerPath } = this.task.caller;
    // Claude Code moves the file when the task changes its folder.
    if (!this.reader || transcriptPath !== this.readerPath) this.reader = followTranscript?.();
    this.readerPath = transcriptPath;
    return (this.transcript = await this.reader?.read());
  }
}

function ignoreKnown(error: unknown): void {
  if (!(error instanceof CanvasError)) logFault(error);
}

function turnUnderWay(session: Session, origin: Origin): Turn | undefined {
  if (origin.hostTurnId !== undefined) return turnOfHost(session, origin);
  const last = session.turns.findLast((turn) => isOfTask(turn, origin.task));
  return last && isAwaiting(last) ? last : undefined;
}
