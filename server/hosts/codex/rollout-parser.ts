// Turns the lines of a rollout into a transcript. Words come from items alone, which
// every layout has; events repeat them, and add some that the host wrote.
import { fieldsOf, isoTimeOf, textOf, type Fields } from "../common/fields.ts";
import type { LineParser } from "../common/follow-lines.ts";
import { answersAsMessages } from "../common/questions.ts";
import { withoutNotes } from "../common/reply-notes.ts";
import {
  exchangesOf,
  isMessage,
  type Blocked,
  type NoteLine,
  type Transcript,
  type Utterance,
} from "../common/transcript.ts";
import { headerOf, type Header } from "./header.ts";
import { assistantProse, labelsOf, saidIn } from "./messages.ts";
import { answersIn, isQuestion, proseOfCall, questionIdsOf } from "./tool-calls.ts";

const WRAPPERS = new Set<unknown>(["response_item", "event_msg", "turn_context", "compacted"]);

export function isRolloutLine(line: Fields): boolean {
  if (WRAPPERS.has(line.type)) return "payload" in line;
  return line.type === "session_meta" || ("instructions" in line && !!headerOf(line));
}

function turnIdOf(line: Fields): string | undefined {
  const payload = fieldsOf(line.payload);
  return textOf(payload.turn_id) ?? textOf(labelsOf(payload).turn_id);
}

export class RolloutParser implements LineParser<Transcript> {
  readonly flaws: string[] = [];
  private header?: Header;
  private title?: string;
  private lastTurn: Transcript["lastTurn"];
  private readonly utterances: Utterance[] = [];
  /** How many messages each host turn has had. Never lowered, so that no id is used twice. */
  private readonly messageCounts = new Map<string | undefined, number>();
  /** By the id of each call that put questions. */
  private readonly questionIds = new Map<unknown, (string | undefined)[]>();
  private readonly notes: NoteLine[] = [];
  private isTypedTurn = true;
  private compactedAt?: string;
  private readonly blocked: Blocked[] = [];
  /** The turn that has started, while nobody has said or done anything in it. */
  private emptyTurnId?: string;
  private readonly droppedTurnIds = new Set<string>();

  /** `threadId` names the conversation if its first line is damaged. */
  constructor(private readonly threadId?: string) {}

  add(line: Fields): void {
    this.header ??= headerOf(line);
    const payload = fieldsOf(line.payload);
    if (line.type === "message") this.addMessage(line, line);
    else if (line.type === "response_item") this.addItem(payload, line);
    else if (line.type === "event_msg") this.addEvent(payload);
    else if (line.type === "compacted") this.addCompaction(payload, line);
    else if (line.type === "turn_context") this.enterTurn(turnIdOf(line));
  }

  /** Takes a line that a revert or a fork left behind. */
  addAbandoned(line: Fields): void {
    const turnId = turnIdOf(line);
    if (turnId) this.droppedTurnIds.add(turnId);
  }

  result(): Transcript | undefined {
    const id = this.header?.id ?? (this.utterances.length > 0 ? this.threadId : undefined);
    if (!id) return undefined;
    const isSubagent = this.header?.isSubagent ?? false;
    const revertedTurnIds = new Set(this.droppedTurnIds);
    for (const utterance of revertedTurnIds.size > 0 ? this.utterances : [])
      if (isMessage(utterance)) revertedTurnIds.delete(utterance.hostTurnId ?? "");
    const exchanges = isSubagent ? [] : exchangesOf(this.utterances);
    const { title, lastTurn } = this;
    const [blocked, flaws] = [[...this.blocked], [...this.flaws]];
    const forkedFrom = this.header?.forkedFrom ? [this.header.forkedFrom] : [];
    return {
      id,
      title,
      forkedFrom,
      exchanges,
      revertedTurnIds,
      blocked,
      flaws,
      lastTurn,
      notes: this.notes.length > 0 ? [...this.notes] : undefined,
      isTerminal: (this.header?.isTerminal && this.isTypedTurn) || undefined,
      compactedAt: this.compactedAt,
      isSubagent,
    };
  }

  private addItem(item: Fields, line: Fields): void {
    if (item.role !== "developer" && item.role !== "user") this.emptyTurnId = undefined;
    if (item.type === "message") this.addMessage(item, line);
    else if (item.type === "function_call") {
      this.utterances.push(
        ...withoutNotes(proseOfCall(item), this.notes, this.lastTurn?.hostTurnId),
      );
      if (isQuestion(item)) this.questionIds.set(item.call_id, questionIdsOf(item));
    } else if (item.type === "function_call_output" && this.questionIds.has(item.call_id)) {
      const hostTurnId = turnIdOf(line) ?? this.lastTurn?.hostTurnId;
      const [callId = "", at] = [textOf(item.call_id), isoTimeOf(line.timestamp)];
      // Not numbered among the messages, whose ids stored canvases already have.
      const id = `answer:${hostTurnId ?? ""}:${callId}`;
      const answers = answersIn(item, this.questionIds.get(item.call_id) ?? []);
      this.questionIds.delete(item.call_id);
      this.utterances.push(...answersAsMessages({ id, hostTurnId, callId, at }, answers));
    }
  }

  private addMessage(message: Fields, line: Fields): void {
    if (message.role === "assistant")
      this.utterances.push(
        ...withoutNotes(assistantProse(message), this.notes, this.lastTurn?.hostTurnId),
      );
    const said = message.role === "user" ? saidIn(message) : undefined;
    if (!said) return;
    this.emptyTurnId = undefined;
    const runningTurnId = this.lastTurn?.isOver ? undefined : this.lastTurn?.hostTurnId;
    const hostTurnId = turnIdOf(line) ?? runningTurnId;
    const count = (this.messageCounts.get(hostTurnId) ?? 0) + 1;
    this.messageCounts.set(hostTurnId, count);
    const id = `${hostTurnId ?? "message"}:${count}`;
    this.utterances.push({ id, hostTurnId, at: isoTimeOf(line.timestamp), ...said });
    // A goal's record has an id of its own, and starts no turn.
    if (!hostTurnId?.startsWith("auto-compact-")) this.lastTurn = { hostTurnId, isOver: false };
  }

  /** The model's summary is written as a message just before, and nobody saw it. */
  private addCompaction({ message }: Fields, line: Fields): void {
    this.compactedAt = isoTimeOf(line.timestamp);
    const last = this.utterances.at(-1);
    if (typeof last === "string" && last && textOf(message)?.trimEnd().endsWith(last))
      this.utterances.pop();
  }

  private addEvent(event: Fields): void {
    const turnId = textOf(event.turn_id);
    switch (event.type) {
      case "task_started":
      case "turn_started":
        this.lastTurn = { hostTurnId: turnId, isOver: false };
        this.emptyTurnId = turnId;
        // The header names only where the thread began, and `exec` or another client may resume it.
        this.isTypedTurn = (fieldsOf(event.turn_attribution).turn_trigger ?? "user") === "user";
        break;
      case "error":
        this.emptyTurnId = undefined;
        break;
      case "task_complete":
      case "turn_complete":
      case "turn_aborted": {
        // A prompt that a hook blocks leaves a turn that completes with nothing in it.
        const isComplete = event.type !== "turn_aborted" && !event.error;
        if (turnId && turnId === this.emptyTurnId && isComplete)
          this.blocked.push({ hostTurnId: turnId });
        const hostTurnId = this.lastTurn?.hostTurnId ?? turnId;
        // An interrupted turn's end may be written after the next one's start.
        if (!turnId || turnId === hostTurnId) this.lastTurn = { hostTurnId, isOver: true };
        break;
      }
      case "thread_rolled_back":
        this.rollBack(Number(event.num_turns));
        break;
      case "thread_name_updated":
        this.title = textOf(event.thread_name);
        break;
    }
  }

  private enterTurn(hostTurnId: string | undefined): void {
    if (hostTurnId && hostTurnId !== this.lastTurn?.hostTurnId)
      this.lastTurn = { hostTurnId, isOver: false };
  }

  /** Counts the user's messages, with words or without, and no answer to a question. */
  private rollBack(count: number): void {
    if (!(count >= 0))
      this.flaws.push("has a rollback of no readable length, so the turns that it undid were kept");
    if (!(count > 0)) return;
    for (let left = count; left > 0 && this.utterances.length > 0;) {
      const utterance = this.utterances.pop();
      if (!isMessage(utterance) || utterance.callId !== undefined) continue;
      if (utterance.hostTurnId) this.droppedTurnIds.add(utterance.hostTurnId);
      left -= 1;
    }
    const last = this.utterances.findLast(isMessage);
    this.lastTurn = last && { hostTurnId: last.hostTurnId, isOver: true };
  }
}
