// Reads the arguments of a sync. Only unusable user text is refused; any other slip becomes a warning.
import { LIMITS } from "../../protocol/limits.ts";
import { cut, isLongerThan } from "../../protocol/text.ts";
import { AI_PICKS, type AiPick } from "../../protocol/vocabulary.ts";
import { CanvasError } from "../../protocol/wire/errors.ts";
import { digest } from "../digest.ts";
import { operationsFromOutline } from "./original-outline.ts";
import { tidyFields } from "./tidy-fields.ts";
import { refuseOverlongText } from "./turn-text.ts";

export interface SyncCall {
  userText?: string;
  turnId?: string;
  title?: string;
  aiPick?: AiPick;
  operations: unknown[];
  candidateUpdates: unknown[];
  /** The model's own prose about the turn. */
  remarks: { assistantTakeaway?: string; summary?: string; overview?: string };
  digest: string;
  warnings: string[];
}

export function readSyncCall(args: Record<string, unknown>): SyncCall {
  const userText = args.userText ?? undefined;
  if (userText !== undefined && typeof userText !== "string") {
    throw new CanvasError(
      "bad_request",
      "userText must be a string: the user's message, verbatim.",
    );
  }
  refuseOverlongText(userText ?? "");

  const warnings: string[] = [];
  const overview = readText(args, "overview", warnings, Infinity);
  const call = {
    userText: userText || undefined,
    title: readText(args, "title", warnings, LIMITS.nameCharacters),
    aiPick: readPick(tidyFields(args).aiPick, warnings),
    operations: [
      ...readList(args, "conceptOperations", warnings),
      ...operationsFromOutline(readList(args, "themes", warnings), warnings),
    ],
    candidateUpdates: readList(args, "candidateUpdates", warnings),
    remarks: {
      assistantTakeaway: readText(args, "assistantTakeaway", warnings),
      summary: readText(args, "summary", warnings),
      overview: overview && cut(overview, LIMITS.overviewCharacters),
    },
  };
  const turnId = readText(args, "turnId", warnings, LIMITS.nameCharacters);
  return { ...call, turnId, digest: digest(JSON.stringify(call)), warnings };
}

function readPick(sent: unknown, warnings: string[]): AiPick | undefined {
  if (sent === undefined) return undefined;
  const pick = AI_PICKS.find((each) => each === sent);
  if (!pick)
    warnings.push(`aiPick must be ${AI_PICKS.join(", ")}; the turn is kept as a candidate.`);
  return pick ?? "candidate";
}

function readText(
  args: Record<string, unknown>,
  field: string,
  warnings: string[],
  limit: number = LIMITS.textCharacters,
): string | undefined {
  const text = args[field] ?? "";
  if (typeof text !== "string") {
    warnings.push(`${field} ignored: it must be a string.`);
    return undefined;
  }
  if (isLongerThan(text, limit))
    warnings.push(`${field} was cut to the limit of ${limit.toLocaleString("en")} characters.`);
  return cut(text, limit).trim() || undefined;
}

/** Models also send a list as a JSON string, or its one item bare. */
function readList(args: Record<string, unknown>, field: string, warnings: string[]): unknown[] {
  const sent = args[field] || [];
  try {
    const list: unknown = typeof sent === "string" ? JSON.parse(sent) : sent;
    return Array.isArray(list) ? list : list === null ? [] : [list];
  } catch {
    warnings.push(`${field} ignored: it must be an array; send it again with this turnId.`);
    return [];
  }
}
