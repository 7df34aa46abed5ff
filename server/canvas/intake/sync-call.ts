// Reads the arguments of a sync. Only unusable user text is refused; any other slip becomes a warning.
import { CanvasError } from "../../../protocol/base/errors.ts";
import { LIMITS } from "../../../protocol/base/limits.ts";
import { clip, cut, isLongerThan } from "../../../protocol/base/text.ts";
import { AI_PICKS, type AiPick } from "../../../protocol/base/vocabulary.ts";
import { blocksOf, type Block } from "../../../protocol/operations/notes/blocks.ts";
import { digest } from "../../base/digest.ts";
import { parseJson } from "../../hosts/common/fields.ts";
import { operationsFromOutline } from "./themes.ts";
import { tidyFields } from "./tidy-fields.ts";
import { refuseOverlongText } from "./turn-text.ts";

/** What a call says of one turn. */
export interface TurnCall {
  userText?: string;
  turnId?: string;
  title?: string;
  aiPick?: AiPick;
  operations: unknown[];
  lines: string[];
  candidateUpdates: unknown[];
  /** The model's own prose about the turn. */
  remarks: { assistantTakeaway?: string; summary?: string; overview?: string };
  digest: string;
}

export interface SyncCall {
  /** Undefined if the call has only `@` blocks. */
  current?: TurnCall;
  earlier: TurnCall[];
  warnings: string[];
}

export function readSyncCall(sent: Record<string, unknown>): SyncCall {
  const userText = sent.userText ?? undefined;
  if (userText !== undefined && typeof userText !== "string") {
    throw new CanvasError(
      "bad_request",
      "userText must be a string: the user's message, verbatim.",
    );
  }
  refuseOverlongText(userText ?? "");

  const warnings: string[] = [];
  const [own, ...blocks] = blocksOf(readNotes(sent.notes, warnings));
  if (own.heading)
    warnings.push(
      `\`${clip(own.heading, 120)}\`: write \`@ candidate: summary\`, or for an earlier turn \`@t7 picked\`.`,
    );
  const { lines, pick = sent.aiPick, summary = sent.summary } = own;
  const { title = sent.title, overview = sent.overview } = own;
  const args: Record<string, unknown> = { ...sent, aiPick: pick, summary, title, overview };
  const ofCanvas = readOfCanvas(args, warnings);
  const ofTurn = {
    userText: userText || undefined,
    turnId: readText(args, "turnId", warnings, LIMITS.nameCharacters),
    aiPick: readPick(tidyFields(args).aiPick, warnings),
    operations: [
      ...readList(args, "conceptOperations", warnings),
      ...operationsFromOutline(readList(args, "themes", warnings), warnings),
    ],
    lines,
    candidateUpdates: readList(args, "candidateUpdates", warnings),
    assistantTakeaway: readText(args, "assistantTakeaway", warnings),
    summary: readText(args, "summary", warnings),
  };

  const hasCurrent = blocks.length === 0 || Object.values(ofTurn).some((value) => value?.length);
  const earlier = readBlocks(blocks, warnings);
  return {
    current: hasCurrent ? turnCall({ ...ofTurn, ...ofCanvas }) : undefined,
    earlier: earlier.map((block) =>
      turnCall(!hasCurrent && block === earlier.at(-1) ? { ...ofCanvas, ...block } : block),
    ),
    warnings,
  };
}

type TurnFields = Partial<Omit<TurnCall, "remarks" | "digest"> & TurnCall["remarks"]>;

export function turnCall({
  turnId,
  assistantTakeaway,
  summary,
  overview,
  ...fields
}: TurnFields): TurnCall {
  const remarks = { assistantTakeaway, summary, overview };
  const call = { operations: [], lines: [], candidateUpdates: [], ...fields, remarks };
  return { ...call, turnId, digest: digest(JSON.stringify(call)) };
}

/** Models also send notes as a list of lines, or as that list's JSON. */
function readNotes(sent: unknown, warnings: string[]): string {
  const isJsonList = typeof sent === "string" && /^\s*\[\s*"/.test(sent);
  const parts = [(isJsonList ? parseJson(sent) : undefined) ?? sent ?? []].flat();
  const lines = parts.filter((part) => typeof part === "string");
  if (lines.length < parts.length)
    warnings.push("notes must be text, one operation a line; what is not was ignored.");
  return lines.join("\n");
}

function readBlocks(blocks: Block[], warnings: string[]): TurnFields[] {
  const limit = LIMITS.operationsPerCall;
  if (blocks.length > limit)
    warnings.push(
      `notes: the last ${blocks.length - limit} @ blocks skipped, past the limit of ${limit} a call.`,
    );
  return blocks.slice(0, limit).map(({ turnId, heading, pick: aiPick, lines, ...texts }) => {
    if (heading)
      warnings.push(
        `\`${clip(heading, 120)}\`: only ${AI_PICKS.join(", ")} may follow the turn's id, and its lines go below. Write \`@t7 picked\`.`,
      );
    const summary = readText(texts, "summary", warnings);
    return { turnId, aiPick, lines, ...(summary && { summary }), ...readOfCanvas(texts, warnings) };
  });
}

/** With only the fields that are given. */
function readOfCanvas(texts: Record<string, unknown>, warnings: string[]): TurnFields {
  const title = readText(texts, "title", warnings, LIMITS.nameCharacters);
  const overview = readText(texts, "overview", warnings, Infinity);
  return {
    ...(title && { title }),
    ...(overview && { overview: cut(overview, LIMITS.overviewCharacters) }),
  };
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
