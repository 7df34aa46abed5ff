import type { SWITCH_ROUTES } from "../../protocol/wire/switch.ts";
import type { Handler, Unlock } from "./handler.ts";

export function switchHandlers(unlockedBy: Unlock): Record<keyof typeof SWITCH_ROUTES, Handler> {
  void unlockedBy;
  return {};
}
