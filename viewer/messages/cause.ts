import { CanvasError } from "../../protocol/wire/errors.ts";
import { t } from "./index.ts";

/** Why a request failed: the server's refusal, or that there was no answer. */
export function causeOf(error: unknown): string {
  return error instanceof CanvasError ? error.message : t.unreachable;
}
