// The original stored a turn as the model sent it, unchecked.
import * as z from "zod";
import { clip, cut, isLongerThan } from "../../../../protocol/base/text.ts";
import { digest } from "../../../base/digest.ts";

type Fields = Record<string, unknown>;

const AI_PICKS = ["picked", "candidate", "ignored"];
const RELATION_TYPES = [
  "causes",
  "supports",
  "contradicts",
  "depends_on",
  "example_of",
  "related_to",
];
const KEYWORD_FIELDS = ["op", "type", "aiPick"];
const ID_FIELDS = ["id", "claimId", "fromId", "toId", "sourceId", "targetId"];

const upTo = (characters: number): z.ZodString =>
  z
    .string({ error: ({ input }) => (input === undefined ? "is missing" : "must be a string") })
    .trim()
    .refine((value) => !isLongerThan(value, characters), {
      // Formatting a number loads the locale data, which would slow every start.
      error: () => `is over the limit of ${characters.toLocaleString("en")} characters`,
    });
const name = upTo(200);
const text = upTo(2_000).optional();
const relatedTopicIds = z.array(name).optional();

const operationSchema = z.discriminatedUnion(
  "op",
  [
    z.object({ op: z.literal("upsert_domain"), id: name, title: name }),
    z.object({
      op: z.literal("upsert_topic"),
      id: name,
      title: name,
      question: text,
      domainId: name.optional(),
    }),
    z.object({
      op: z.literal("upsert_claim"),
      id: name,
      text,
      type: name.optional(),
      primaryTopicId: name.optional(),
      relatedTopicIds,
      sourceQuote: text,
    }),
    z.object({ op: z.literal("link"), fromId: name, toId: name, type: z.enum(RELATION_TYPES) }),
    z.object({ op: z.literal(["merge_topics", "merge_claims"]), sourceId: name, targetId: name }),
    z.object({ op: z.literal("move_claim"), claimId: name, primaryTopicId: name, relatedTopicIds }),
  ],
  { error: "is not an operation of the original" },
);

const point = z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)]);
const themeSchema = z.object({ title: z.string(), points: z.array(point).nullish() });

export type OriginalOperation = z.infer<typeof operationSchema>;

export interface ListedOperation {
  label: string;
  parsed: z.ZodSafeParseResult<OriginalOperation>;
}

interface OriginalTurn {
  aiPick: string;
  operations: ListedOperation[];
  notes: Record<string, string | undefined>;
  problems: string[];
}

export function readTurn(turn: Fields): OriginalTurn {
  const problems: string[] = [];

  const readText = (field: string, limit = 2_000): string | undefined => {
    const stored = turn[field] ?? "";
    if (typeof stored !== "string") {
      problems.push(`${field} ignored: it must be a string.`);
      return undefined;
    }
    if (isLongerThan(stored, limit))
      problems.push(`${field} was cut to the limit of ${limit.toLocaleString("en")} characters.`);
    return cut(stored, limit).trim() || undefined;
  };

  /** A list may be stored as a JSON string, or as its one item. */
  const readList = (field: string): unknown[] => {
    const stored = turn[field] || [];
    try {
      const list: unknown = typeof stored === "string" ? JSON.parse(stored) : stored;
      return list === null ? [] : [list].flat();
    } catch {
      problems.push(`${field} ignored: it must be an array; send it again with this turnId.`);
      return [];
    }
  };

  const overview = readText("overview", Infinity);
  const { aiPick: storedPick = "picked" } = tidy(turn);
  const aiPick = AI_PICKS.find((pick) => pick === storedPick);
  if (!aiPick)
    problems.push(`aiPick must be ${AI_PICKS.join(", ")}; the turn is kept as a candidate.`);
  const operations = [
    ...readList("conceptOperations"),
    ...readList("themes").flatMap((stored, index) => {
      const theme = themeSchema.safeParse(stored).data;
      if (!theme) problems.push(`Theme ${index + 1} skipped: it must be {title, points}.`);
      return theme ? operationsOfTheme(theme) : [];
    }),
  ].map(readOperation);
  const notes = {
    assistantTakeaway: readText("assistantTakeaway"),
    summary: readText("summary"),
    overview: overview && cut(overview, 240),
  };
  return { aiPick: aiPick ?? "candidate", operations, notes, problems };
}

/** A theme becomes a topic, and its points claims without evidence. */
function operationsOfTheme({ title, points }: z.infer<typeof themeSchema>): Fields[] {
  const topicId = `theme-${digest(title).slice(0, 8)}`;
  return [
    { op: "upsert_topic", id: topicId, title },
    ...(points ?? []).map((text) => ({
      op: "upsert_claim",
      id: `point-${digest(topicId + text).slice(0, 10)}`,
      text,
      primaryTopicId: topicId,
    })),
  ];
}

function readOperation(stored: unknown, index: number): ListedOperation {
  const fields = tidy(stored);
  const names = ["op", ...ID_FIELDS]
    .map((field) => fields[field])
    .filter((value) => typeof value === "string");
  return {
    label: `Operation ${index + 1} (${names.map((value) => clip(value, 60)).join(" ") || "no op"})`,
    parsed: operationSchema.safeParse(fields),
  };
}

/** Without the `null` or empty string that stands for "none", and with keywords in lower case. */
function tidy(stored: unknown): Fields {
  return Object.fromEntries(
    Object.entries(stored ?? {}).flatMap(([field, value]) => {
      if (typeof value !== "string") return value === null ? [] : [[field, value]];
      if (!value.trim()) return [];
      return [[field, KEYWORD_FIELDS.includes(field) ? value.trim().toLowerCase() : value]];
    }),
  );
}
