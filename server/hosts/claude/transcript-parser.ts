// Turns the lines of a Claude Code session into a transcript.
import { fieldsOf, isoTimeOf, textOf, type Fields } from "../common/fields.ts";
import type { LineParser } from "../common/follow-lines.ts";
import { APPROVED, planAsked, REFUSED } from "../common/questions.ts";
import { withoutNotes } from "../common/reply-notes.ts";
import {
  attached,
  exchangesOf,
  isBlank,
  isMessage,
  isTurn,
  type Blocked,
  type Exchange,
  type NoteLine,
  type Transcript,
  type Utterance,
} from "../common/transcript.ts";
import { blockedIn } from "./blocked.ts";
import { blocksOf } from "./blocks.ts";
import { LineTree, type Role } from "./line-tree.ts";
import { assistantProse, endsTurn, saidIn } from "./messages.ts";
import { PromptQueue } from "./prompt-queue.ts";
import { Dialogs } from "./tool-results.ts";

const FINAL_STOPS = new Set<unknown>(["end_turn", "stop_sequence", "refusal"]);
const TURN_ENDS = new Set<unknown>(["turn_duration", "stop_hook_summary"]);

/** Bookkeeping lines may come first, so ask of each line until one says yes. */
export function isTranscriptLine(line: Fields): boolean {
  return typeof line.uuid === "string" && "parentUuid" in line && "type" in line;
}

export function isHostNotice(line: Fields): boolean {
  return fieldsOf(line.message).model === "<synthetic>" || line.isApiErrorMessage === true;
}

/** `/branch` marks every copied line; `--fork-session` leaves a trace only on the replies. */
export function copiedFrom(line: Fields): string | undefined {
  const origin = textOf(fieldsOf(line.forkedFrom).sessionId) ?? textOf(line.requestSessionId);
  return origin === line.sessionId ? undefined : origin;
}

/** A reply that `--fork-session` copied. `/branch` marks its copies, and they keep their prompt ids. */
function isUnmarkedCopy({ requestSessionId, sessionId, forkedFrom }: Fields): boolean {
  return requestSessionId !== undefined && requestSessionId !== sessionId && !forkedFrom;
}

function isToolResult({ message }: Fields): boolean {
  return blocksOf(fieldsOf(message).content).some(({ type }) => type === "tool_result");
}

function roleOf(line: Fields, utterances: Utterance[]): Role {
  if (isToolResult(line)) return "result";
  if (line.type === "user" && !line.isMeta) return "prompt";
  return utterances.length > 0 ? "words" : "silent";
}

/** To clear the context and go on with a plan also refuses it here, and then nothing follows. */
function withoutLastRefusal(exchanges: Exchange[]): Exchange[] {
  const last = exchanges.findLast(isTurn);
  const isUnsure = last?.clicked && last.via === REFUSED.via && !last.reply;
  return isUnsure ? exchanges.filter((each) => each !== last) : exchanges;
}

/** All that is kept of a line. */
interface Step {
  promptId?: string;
  utterances: Utterance[];
}

export class TranscriptParser implements LineParser<Transcript> {
  private sessionId?: string;
  private leafId?: string;
  private missingUntil?: string;
  private compaction?: { id: string; leafId: string };
  private hasSidechain = false;
  private lastTurn: Transcript["lastTurn"];
  private customTitle?: string;
  private aiTitle?: string;
  private readonly summaries: { leafId: string; title?: string }[] = [];
  private readonly promptIds = new Set<string>();
  private readonly notes: NoteLine[] = [];
  private entrypoint?: string;
  private readonly blocked: Blocked[] = [];
  private readonly origins = new Set<string>();
  private unanswered: Step[] = [];
  private readonly tree = new LineTree<Step>();
  private readonly dialogs = new Dialogs();
  private readonly queue = new PromptQueue();

  add(line: Fields): void {
    const id = textOf(line.uuid);
    if (!id) return this.addBookkeeping(line);
    this.sessionId = textOf(line.sessionId) ?? this.sessionId;
    this.entrypoint = textOf(line.entrypoint) ?? this.entrypoint;
    if (line.isSidechain === true) this.hasSidechain = true;
    // A line written again, as after a compaction, keeps its first place.
    else if (!this.tree.has(id)) this.addLinked(id, line);
  }

  result(): Transcript | undefined {
    if (!this.sessionId) return undefined;
    const utterances: Utterance[] = [];
    const revertedTurnIds = new Set(this.promptIds);
    for (const step of this.leafId ? this.tree.branchTo(this.leafId) : []) {
      if (step.promptId) revertedTurnIds.delete(step.promptId);
      for (const utterance of step.utterances) utterances.push(utterance);
    }
    const summary = this.summaries.findLast(({ leafId }) => this.tree.has(leafId));
    return {
      id: this.sessionId,
      title: this.customTitle ?? this.aiTitle ?? summary?.title,
      exchanges: withoutLastRefusal(exchangesOf(utterances)),
      missingUntil: this.missingUntil,
      forkedFrom: [...this.origins],
      revertedTurnIds,
      blocked: [...this.blocked],
      lastTurn: this.lastTurn,
      notes: this.notes.length > 0 ? [...this.notes] : undefined,
      isTerminal: this.entrypoint === "cli" || undefined,
      isSubagent: this.hasSidechain && !this.leafId,
    };
  }

  private addBookkeeping(line: Fields): void {
    this.customTitle = textOf(line.customTitle) ?? this.customTitle;
    this.aiTitle = textOf(line.aiTitle) ?? this.aiTitle;
    if (line.type === "summary")
      this.summaries.push({ leafId: textOf(line.leafUuid) ?? "", title: textOf(line.summary) });
    if (line.type === "queue-operation") this.queue.apply(line);
  }

  private addLinked(id: string, line: Fields): void {
    const promptId = textOf(line.promptId);
    if (promptId) this.promptIds.add(promptId);
    const origin = copiedFrom(line);
    if (origin) this.origins.add(origin);
    this.blocked.push(...blockedIn(line));
    const isCompaction = line.subtype === "compact_boundary";
    if (isCompaction && !this.leafId) this.missingUntil = isoTimeOf(line.timestamp);
    if (isCompaction && this.leafId) this.compaction = { id, leafId: this.leafId };
    // Summarising a part links to the line before that part, yet takes nothing back.
    if (line.summarizeMetadata && this.compaction)
      this.tree.relink(this.compaction.id, this.compaction.leafId);
    const utterances = this.read(id, line);
    if (utterances) this.leafId = id;
    // A compaction is never a root, even when it names no parent.
    const unknownParent = isCompaction ? "" : undefined;
    const parentId = textOf(line.parentUuid) ?? textOf(line.logicalParentUuid) ?? unknownParent;
    const step = { promptId, utterances: utterances ?? [] };
    this.tree.add(id, parentId, roleOf(line, step.utterances), step);
    this.unanswered.push(step);
    if (line.type !== "assistant") return;
    if (isUnmarkedCopy(line)) this.dropPromptIds(this.unanswered);
    this.unanswered = [];
  }

  /** `--fork-session` stamps all that it copies with the id of the fork's first prompt. */
  private dropPromptIds(copies: Step[]): void {
    for (const step of copies) {
      if (step.promptId) this.promptIds.delete(step.promptId);
      step.promptId = undefined;
      for (const said of step.utterances) if (isMessage(said)) said.hostTurnId = undefined;
    }
    this.lastTurn &&= { isOver: this.lastTurn.isOver };
  }

  /** Undefined for a line that is no message, and so cannot be where the conversation ends. */
  private read(id: string, line: Fields): Utterance[] | undefined {
    if (line.type === "user") return this.readUser(id, line);
    if (line.type === "assistant") return this.readAssistant(line);
    if (line.type === "attachment") return this.readAttachment(id, line);
    if (TURN_ENDS.has(line.subtype)) this.setOver(true);
    return undefined;
  }

  private readUser(id: string, line: Fields): Utterance[] {
    const { content } = fieldsOf(line.message);
    const said = saidIn(content, line);
    if ((line.isMeta && !said.isHosts) || line.isCompactSummary) return [];
    const isOver = endsTurn(content);
    const runningTurnId = isToolResult(line) || isOver ? this.lastTurn?.hostTurnId : undefined;
    const hostTurnId = textOf(line.promptId) ?? runningTurnId;
    this.lastTurn = { hostTurnId, isOver };
    const place = { id, hostTurnId, at: isoTimeOf(line.timestamp) };
    const words = textOf(line.planFeedback)?.trim();
    // The session goes on from a plan that was approved in another.
    if (line.planContent)
      return [
        { ...place, ...attached(""), id: `${id}:plan` },
        planAsked(line.planContent),
        { ...place, ...APPROVED },
        ...(words ? [{ ...place, id: `${id}:words`, userText: words, via: APPROVED.via }] : []),
      ];
    const utterances = isToolResult(line)
      ? this.dialogs.read(line, place)
      : [{ ...place, ...said }];
    const typed = utterances.filter(isMessage).findLast(({ userText }) => !isBlank(userText));
    if (!typed) return utterances;
    this.queue.markTyped(typed.userText);
    return [...this.takeQueued(), ...utterances];
  }

  private readAssistant(line: Fields): Utterance[] {
    const { content, stop_reason: stopReason } = fieldsOf(line.message);
    this.dialogs.noteCalls(content);
    const prose = isHostNotice(line) ? [] : withoutNotes(assistantProse(content), this.notes);
    // Each line of a message may bear its stop reason, even the reasoning before the answer.
    const isReasoning = blocksOf(content).at(-1)?.type === "thinking";
    this.setOver(isHostNotice(line) || (FINAL_STOPS.has(stopReason) && !isReasoning));
    return [...this.takeQueued(), ...prose];
  }

  private readAttachment(id: string, line: Fields): Utterance[] | undefined {
    const { type, prompt, commandMode, isMeta } = fieldsOf(line.attachment);
    if (type !== "queued_command") return undefined;
    const said = saidIn(prompt);
    const isTaken = this.queue.markRecorded(said.userText);
    if (isTaken || commandMode !== "prompt" || isMeta || line.isMeta) return undefined;
    const hostTurnId = textOf(line.promptId) ?? this.lastTurn?.hostTurnId;
    return [{ id, hostTurnId, at: isoTimeOf(line.timestamp), ...said }];
  }

  private takeQueued(): Utterance[] {
    const hostTurnId = this.lastTurn?.hostTurnId;
    return this.queue
      .takeUnrecorded()
      .map(({ id, at, userText }) => ({ id, at, userText, hostTurnId }));
  }

  private setOver(isOver: boolean): void {
    this.lastTurn &&= { hostTurnId: this.lastTurn.hostTurnId, isOver };
  }
}
