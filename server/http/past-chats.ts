import type { PAST_CHAT_ROUTES } from "../../protocol/wire/past-chats.ts";
import type { Handler, Unlock } from "./handler.ts";

export function pastChatHandlers(
  unlockedBy: Unlock,
): Record<keyof typeof PAST_CHAT_ROUTES, Handler> {
  void unlockedBy;
  return {};
}
