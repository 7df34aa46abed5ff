import type {
  PAST_CHAT_ROUTES,
  PastChatImport,
  PastChatStatus,
} from "../../protocol/wire/past-chats.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Handler, Unlock } from "./handler.ts";

interface RunningImport {
  progress: NonNullable<PastChatStatus["importing"]>;
  outcome: Promise<PastChatImport>;
}

/** A second tab, or a second click, joins the import that is running. */
const running = new WeakMap<Workspace, RunningImport>();

export function pastChatHandlers(
  unlockedBy: Unlock,
): Record<keyof typeof PAST_CHAT_ROUTES, Handler> {
  return {
    async pastChats(context) {
      const workspace = await unlockedBy(context);
      const { offeredChats } = await import("../import/offer.ts");
      return { chats: await offeredChats(workspace) };
    },

    async importPastChats(context) {
      const workspace = await unlockedBy(context);
      return (running.get(workspace) ?? startImport(workspace)).outcome;
    },

    async pastChatStatus(context): Promise<PastChatStatus> {
      const workspace = await unlockedBy(context);
      const { conversationCount, unmappedTurns } = await import("../import/unmapped.ts");
      const turns = (await unmappedTurns(workspace)).filter(({ isImported }) => isImported);
      return {
        unmapped: { conversations: conversationCount(turns), turns: turns.length },
        importing: running.get(workspace)?.progress,
      };
    },
  };
}

function startImport(workspace: Workspace): RunningImport {
  const progress = { done: 0, total: 0 };
  const outcome = import("../import/offer.ts")
    .then(({ importOffered }) =>
      importOffered(workspace, (done, total) => Object.assign(progress, { done, total })),
    )
    .finally(() => running.delete(workspace));
  running.set(workspace, { progress, outcome });
  return { progress, outcome };
}
