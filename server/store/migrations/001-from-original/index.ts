// Frozen: a file of the original must always give the same format 1, so this folder keeps its own
// types, limits and rules. To read old files differently, add a later migration.
import * as z from "zod";
import { History } from "./history.ts";
import { readTurn } from "./read-turn.ts";
import { TurnReplay } from "./turn-replay.ts";

const optional = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema.optional().catch(undefined);

const turnSchema = z.looseObject({
  userText: z.string().nullable(),
  manualPick: optional(z.boolean()),
  picked: optional(z.boolean()),
  createdAt: optional(z.string()),
});

const fileSchema = z.object({
  id: z.string(),
  title: optional(z.string()),
  revision: optional(z.number()),
  createdAt: optional(z.string()),
  updatedAt: optional(z.string()),
  theme: z.enum(["blue", "warm"]).catch("blue"),
  blocks: optional(z.array(z.unknown())),
  turns: z.array(turnSchema),
});

/** Before `aiPick` existed, only the user could clear `picked`. */
function manualPickOf(turn: z.infer<typeof turnSchema>): boolean | undefined {
  return turn.manualPick ?? (!turn.aiPick && turn.picked === false ? false : undefined);
}

/** Throws only for a file that is no canvas. What it cannot apply, it lists in `skipped`. */
export function fromOriginal(file: unknown): unknown {
  const original = fileSchema.parse(file);
  const createdAt = original.createdAt ?? new Date(0).toISOString();
  const hasManualPicks = original.turns.some((turn) => manualPickOf(turn) !== undefined);
  // The file does not say when the user picked. Taking it as last treats any doubtful overview as stale.
  const last = {
    revision: Math.max(original.revision ?? 0, original.turns.length + Number(hasManualPicks)),
    at: original.updatedAt ?? createdAt,
  };
  const history = new History();
  const skipped = original.blocks?.length
    ? [`${original.blocks.length} blocks belong to no turn and are not shown.`]
    : [];

  const turns = original.turns.map((turn, index) => {
    const id = `t${index + 1}`;
    const stamp = { revision: index + 1, at: turn.createdAt ?? createdAt };
    const userText = turn.userText ?? "";
    const manualPick = manualPickOf(turn);
    const { aiPick, operations, notes, problems } = readTurn(turn);
    const replay = new TurnReplay(history, userText, manualPick ?? aiPick === "picked");
    for (const problem of [...problems, ...replay.run(operations)])
      skipped.push(`${id}: ${problem}`);
    return {
      id,
      ...stamp,
      userText,
      textSource: "model",
      picks: [
        { ...stamp, by: "ai", pick: aiPick },
        ...(manualPick === undefined ? [] : [{ ...last, by: "user", picked: manualPick }]),
      ],
      syncs: [{ ...stamp, operations: replay.operations, ...notes }],
    };
  });

  return {
    formatVersion: 1,
    id: original.id,
    title: original.title ?? "",
    revision: last.revision,
    createdAt,
    updatedAt: last.at,
    skipped: skipped.length > 0 ? skipped : undefined,
    choices: [{ revision: 0, at: createdAt, kind: "theme", theme: original.theme }],
    turns,
  };
}
