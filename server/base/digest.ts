import { createHash } from "node:crypto";

/** A short, stable name for a text, safe in a file name. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
