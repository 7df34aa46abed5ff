// From a session file's bytes to a session.
import { statSync } from "node:fs";
import { basename } from "node:path";
import * as z from "zod";
import { CanvasError, firstIssue, messageOf, type FileCause } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { oneLine } from "../../protocol/base/text.ts";
import { FORMAT_VERSION, sessionSchema, type Session } from "../../protocol/facts/session.ts";
import { errorCode, readJson } from "../base/files.ts";
import { MIGRATIONS } from "./migrations/index.ts";

export const SIZE_LIMIT = `the limit of ${LIMITS.sessionFileBytes / 1024 / 1024} MB for a canvas`;
const versionSchema = z.object({ formatVersion: z.int().nonnegative().default(0) });

export interface SessionFile {
  session: Session;
  /** The format on disk, which may be older than the session's. */
  formatVersion: number;
}

/** Never writes: an older format is migrated in memory. */
export function readSessionFile(path: string): SessionFile {
  try {
    if (statSync(path).size > LIMITS.sessionFileBytes)
      throw new CanvasError("too_large", `${path} is over ${SIZE_LIMIT}.`, {
        kind: "too_large",
        path,
      });
    const file = readJson(path);
    const { formatVersion } = versionSchema.parse(file);
    if (formatVersion > FORMAT_VERSION) {
      throw new CanvasError(
        "too_new",
        `${path} has formatVersion ${formatVersion}, newer than the ${FORMAT_VERSION} this release reads. Update Vibe Canvas to open it.`,
        { kind: "too_new", path },
      );
    }
    const migrated = MIGRATIONS.slice(formatVersion).reduce(
      (older, migrate) => migrate(older, formatVersion),
      file,
    );
    // A copied file is a canvas of its own, under its new name.
    return {
      session: { ...sessionSchema.parse(migrated), id: basename(path, ".json") },
      formatVersion,
    };
  } catch (error) {
    if (error instanceof CanvasError) throw error;
    throw new CanvasError(
      "damaged_file",
      `${path} cannot be opened: ${causeOf(error)}. The file was left as it is.`,
      { ...damageOf(error), path },
    );
  }
}

function damageOf(error: unknown): Omit<FileCause, "path"> {
  if (error instanceof z.ZodError)
    return { kind: "wrong_shape", detail: error.issues[0]?.path.join(".") };
  if (error instanceof SyntaxError) return { kind: "not_json" };
  const detail = errorCode(error);
  return detail === "ERR_ENCODING_INVALID_ENCODED_DATA"
    ? { kind: "not_utf8" }
    : { kind: "unreadable", detail };
}

export function causeOf(error: unknown): string {
  if (error instanceof z.ZodError) return `it has the wrong shape (${firstIssue(error)})`;
  const { kind } = damageOf(error);
  if (kind === "not_json")
    return `it is cut off or is not valid JSON (${oneLine(messageOf(error))})`;
  return kind === "not_utf8" ? "it is cut off or is not saved as UTF-8" : messageOf(error);
}
