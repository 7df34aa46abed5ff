// The original stored operations as sent, so they pass through intake like a new sync's.
import * as z from "zod";
import { pickState } from "../../../protocol/facts/picks.ts";
import type { PickChange, Session, Stamp, Turn } from "../../../protocol/facts/session.ts";
import { THEMES } from "../../../protocol/vocabulary.ts";
import { judgeOperations } from "../../intake/judge.ts";
import { Registry } from "../../intake/registry.ts";
import { readSyncCall } from "../../intake/sync-call.ts";
import { TurnIntake } from "../../intake/turn-intake.ts";

const originalTurnSchema = z.looseObject({
  userText: z.string(),
  manualPick: z.boolean().nullish(),
  picked: z.boolean().nullish(),
  createdAt: z.string().nullish(),
});

const originalSchema = z.object({
  id: z.string(),
  title: z.string().nullish(),
  revision: z.number().nullish(),
  createdAt: z.string().nullish(),
  updatedAt: z.string().nullish(),
  theme: z.enum(THEMES).catch("blue"),
  blocks: z.array(z.unknown()).nullish(),
  turns: z.array(originalTurnSchema),
});

type OriginalTurn = z.infer<typeof originalTurnSchema>;

/** Before `aiPick` existed, only the user could clear `picked`. */
function manualPickOf({ manualPick, aiPick, picked }: OriginalTurn): boolean | null {
  return manualPick ?? (!aiPick && picked === false ? false : null);
}

export function fromOriginal(file: unknown): Session {
  const original = originalSchema.parse(file);
  const createdAt = original.createdAt ?? new Date(0).toISOString();
  const hasManualPicks = original.turns.some((turn) => manualPickOf(turn) !== null);
  // The file does not say when the user picked. Taking it as last treats any doubtful overview as stale.
  const last: Stamp = {
    revision: Math.max(original.revision ?? 0, original.turns.length + Number(hasManualPicks)),
    at: original.updatedAt ?? createdAt,
  };
  const registry = new Registry();
  const skipped = original.blocks?.length
    ? [`${original.blocks.length} blocks belong to no turn and are not shown.`]
    : [];

  const turns = original.turns.map((originalTurn, index): Turn => {
    const { userText } = originalTurn;
    const [id, number] = [`t${index + 1}`, index + 1];
    const stamp = { revision: number, at: originalTurn.createdAt ?? createdAt };
    const call = readSyncCall({ ...originalTurn, userText: undefined });
    const picks: PickChange[] = [{ ...stamp, by: "ai", pick: call.aiPick ?? "picked" }];
    const picked = manualPickOf(originalTurn);
    if (picked !== null) picks.push({ ...last, by: "user", picked });

    const turn: Turn = { id, ...stamp, userText, textSource: "model", picks, syncs: [] };
    const intake = new TurnIntake(registry, { id, number, userText }, pickState(turn).picked);
    const warnings = [...call.warnings, ...judgeOperations(call.operations, intake, Infinity)];
    skipped.push(...warnings.map((warning) => `${id}: ${warning}`));
    return { ...turn, syncs: [{ ...stamp, operations: intake.added, ...call.notes }] };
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
