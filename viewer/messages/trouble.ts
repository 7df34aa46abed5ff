import { CanvasError } from "../../protocol/base/errors.ts";
import { VersionMismatch, isTimeout, lastServer } from "../connection/api.ts";
import { t } from "./index.ts";

export interface Trouble {
  title: string;
  advice: string;
  /** Set when only loading the page again will help. */
  needsReload?: boolean;
}

/** What to tell a reader whose page cannot get what it shows. */
export function troubleOf(error: unknown): Trouble {
  if (error instanceof VersionMismatch) return { ...t.outdated, needsReload: true };
  if (error instanceof CanvasError) {
    const isUnknown = error.code === "not_found" || error.code === "bad_request";
    if (!isUnknown) return { title: t.cannotOpen, advice: t.failure(error) };
    if (lastServer.servedBy !== "temporary") return t.unknownCanvas;
  }
  if (isTimeout(error)) return t.silent;
  return { title: t.offline, advice: t.comeBack[lastServer.servedBy ?? "chat"] };
}

/** Why a request failed: the server's refusal, or that there was no answer. */
export function causeOf(error: unknown): string {
  if (error instanceof CanvasError) return t.failure(error);
  return error instanceof VersionMismatch ? t.outdated.advice : t.unreachable;
}
