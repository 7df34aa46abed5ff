// The turns of all canvases that await mapping, in the order they were said.
import { compare, latestOf } from "../../protocol/base/text.ts";
import { isLeftOut } from "../../protocol/facts/choices.ts";
import { isAwaiting, isTakenOut, pickState } from "../../protocol/facts/picks.ts";
import type { Turn } from "../../protocol/facts/session.ts";
import { digest } from "../base/digest.ts";
import type { Views } from "../canvas/gate/views.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Digest } from "../project/digests.ts";
import { readShelf } from "../project/shelf.ts";
import { tokensToRead } from "../projection/awaiting.ts";
import { UNIQUE_ID } from "../tasks/reconcile/without-erased.ts";

export interface UnmappedTurn {
  canvasId: string;
  turnId: string;
  /** Never before the turn above it, whatever the clocks said. */
  at: string;
  tokens: number;
  isImported: boolean;
}

interface Backlog {
  /** `isLatest`: its task may still be answering it. */
  awaiting: (UnmappedTurn & { keys: string[]; isLatest: boolean })[];
  settledKeys: string[];
}

/** A task that has been silent for this long is not coming back to sync its last turn. */
const UNDER_WAY_MS = 60 * 60 * 1000;

const BACKLOG: Digest<Backlog> = { name: "backlog", make: backlogOf };

/** Of the copies that forks have of a turn, one is read, and none once any is mapped or taken out. */
export async function unmappedTurns(workspace: Workspace): Promise<UnmappedTurn[]> {
  const { values: backlogs } = await readShelf(workspace, BACKLOG);
  const liveSince = new Date(Date.now() - UNDER_WAY_MS).toISOString();
  const covered = new Set(backlogs.flatMap(({ settledKeys }) => settledKeys));
  return backlogs
    .toReversed()
    .flatMap(({ awaiting }) => {
      const own = awaiting.filter(({ keys }) => !keys.some((key) => covered.has(key)));
      for (const key of own.flatMap(({ keys }) => keys)) covered.add(key);
      return own.filter(({ isLatest, at }) => !isLatest || at < liveSince);
    })
    .sort((one, other) => compare(one.at, other.at));
}

export function conversationCount(turns: UnmappedTurn[]): number {
  return new Set(turns.map(({ canvasId }) => canvasId)).size;
}

function backlogOf(views: Views): Backlog {
  const { session } = views;
  const backlog: Backlog = { awaiting: [], settledKeys: [] };
  if (isLeftOut(session)) return backlog;
  const latest = new Map(session.turns.map((turn) => [turn.task, turn.hostTurnId]));
  let at = "";
  for (const [index, turn] of session.turns.entries()) {
    at = latestOf([at, turn.at]);
    const view = isAwaiting(turn) && !isTakenOut(pickState(turn)) && views.forModel.turns[index];
    const isImported = turn.messageId !== undefined;
    const hasTask = turn.task !== undefined || !isImported;
    if (!view) backlog.settledKeys.push(...keysOf(turn));
    else
      backlog.awaiting.push({
        canvasId: session.id,
        turnId: turn.id,
        at,
        tokens: tokensToRead(view),
        isImported,
        isLatest: hasTask && latest.get(turn.task) === turn.hostTurnId,
        keys: keysOf(turn),
      });
  }
  return backlog;
}

/** A copy has the same words, and the same time or, if one was recorded live, the same host turn. */
function keysOf({ at, hostTurnId = "", userText }: Turn): string[] {
  const marks = hostTurnId.length >= UNIQUE_ID ? [at, hostTurnId] : [at];
  return marks.map((mark) => digest(`${mark} ${userText.trim()}`));
}
