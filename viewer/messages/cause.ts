import { CanvasError } from "../../protocol/base/errors.ts";
import { VersionMismatch } from "../connection/api.ts";
import { t } from "./index.ts";

/** Why a request failed: the server's refusal, or that there was no answer. */
export function causeOf(error: unknown): string {
  if (error instanceof CanvasError) return t.failure(error);
  return error instanceof VersionMismatch ? t.outdated.advice : t.unreachable;
}
