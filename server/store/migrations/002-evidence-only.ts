// Format 2 stores what format 1 left to be guessed: which operations only added evidence, which ends
// of a link are topics, and which merged ids a pin or a hide covered.
import * as z from "zod";

const id = z.string().optional();
const operationSchema = z.looseObject({
  op: z.string(),
  id,
  alias: id,
  claimId: id,
  fromId: id,
  toId: id,
  sourceId: id,
  targetId: id,
  text: z.string().optional(),
  type: z.string().optional(),
  rewords: z.boolean().optional(),
});
const syncSchema = z.looseObject({
  revision: z.number(),
  digest: z.string().optional(),
  operations: z.array(operationSchema),
});
const turnSchema = z.looseObject({
  userText: z.string(),
  picks: z.array(
    z.looseObject({
      revision: z.number(),
      by: z.string(),
      pick: z.string().optional(),
      picked: z.boolean().nullish(),
    }),
  ),
  syncs: z.array(syncSchema),
});
const fileSchema = z.looseObject({
  choices: z.array(z.looseObject({ revision: z.number(), claimId: id })),
  turns: z.array(turnSchema),
});

type Operation = z.infer<typeof operationSchema>;
type Turn = z.infer<typeof turnSchema>;
interface Said {
  turn: Turn;
  sync: z.infer<typeof syncSchema>;
  operation: Operation;
}

export function fromFormat1(older: unknown): unknown {
  const file = fileSchema.parse(older);
  const said = file.turns.flatMap((turn) =>
    turn.syncs.flatMap((sync) => sync.operations.map((operation) => ({ turn, sync, operation }))),
  );
  const inOrderSent = said.toSorted((a, b) => a.sync.revision - b.sync.revision);
  flagBorrowedWordings(inOrderSent);
  flagTopicEnds(inOrderSent);
  const rename = renameUnaddressable(said.map(({ operation }) => operation));

  const merges = said.filter(({ operation }) => operation.op === "merge_claims");
  for (const choice of file.choices) {
    if (choice.claimId === undefined) continue;
    choice.claimId = rename(choice.claimId);
    const mergedIds = mergedWith(choice.claimId, merges, choice.revision);
    if (mergedIds.length > 0) choice.mergedIds = mergedIds;
  }
  return { ...file, formatVersion: 2 };
}

/**
 * Format 1 filled an evidence-only operation in with the wording that stood. It counts as the turn's
 * own only if the turn says those words. The original's syncs, which have no digest, always sent theirs.
 */
function flagBorrowedWordings(said: Said[]): void {
  const types = new Map<string | undefined, string | undefined>();
  for (const { turn, sync, operation } of said) {
    if (operation.op !== "upsert_claim") continue;
    const repeats = types.has(operation.id) && !operation.rewords && operation.alias === undefined;
    if (repeats && sync.digest !== undefined) {
      if (!says(turn.userText, operation.text ?? "")) operation.borrowed = true;
      if (types.get(operation.id) === operation.type) operation.keepsType = true;
    }
    types.set(operation.id, operation.type);
  }
}

function says(userText: string, wording: string): boolean {
  const text = userText.toLowerCase();
  return (wording.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).every((word) =>
    text.includes(word),
  );
}

function flagTopicEnds(said: Said[]): void {
  const claimIds = new Set<string | undefined>();
  for (const { operation } of said) {
    if (operation.op === "upsert_claim") claimIds.add(operation.id);
    if (operation.op !== "link" && operation.op !== "unlink") continue;
    if (!claimIds.has(operation.fromId)) operation.fromTopic = true;
    if (!claimIds.has(operation.toId)) operation.toTopic = true;
  }
}

/** Returns the way from a claim's old id to its new one. The old one lives on as an alias. */
function renameUnaddressable(operations: Operation[]): (id: string) => string {
  const claims = operations.filter(({ op }) => op === "upsert_claim");
  const taken = new Set(claims.flatMap((claim) => [claim.id, claim.alias]));
  const newIds = new Map<string, string>();
  for (const claim of claims) {
    if (claim.id === undefined || newIds.has(claim.id)) continue;
    let newId = claim.id.replace(/^\.\.?$|\p{Surrogate}/gu, "_");
    if (newId === claim.id) continue;
    while (taken.has(newId)) newId += "_";
    newIds.set(claim.id, newId);
    taken.add(newId);
    claim.alias = claim.id;
  }
  const rename = (old: string): string => newIds.get(old) ?? old;
  for (const operation of newIds.size > 0 ? operations : []) {
    for (const field of claimFieldsOf(operation)) {
      const old = operation[field];
      if (typeof old === "string") operation[field] = rename(old);
    }
  }
  return rename;
}

function claimFieldsOf({ op, fromTopic, toTopic }: Operation): string[] {
  if (op === "upsert_claim") return ["id"];
  if (op === "merge_claims") return ["sourceId", "targetId"];
  return ["claimId", ...(fromTopic ? [] : ["fromId"]), ...(toTopic ? [] : ["toId"])];
}

/** The ids that were one claim with `claimId` at a revision. */
function mergedWith(claimId: string, merges: Said[], revision: number): string[] {
  const neighbours = new Map<string, string[]>();
  for (const { turn, sync, operation } of merges) {
    if (sync.revision > revision || !wasPicked(turn, revision)) continue;
    const { sourceId = "", targetId = "" } = operation;
    neighbours.set(sourceId, [...(neighbours.get(sourceId) ?? []), targetId]);
    neighbours.set(targetId, [...(neighbours.get(targetId) ?? []), sourceId]);
  }
  const ids = new Set([claimId]);
  for (const reached of ids) for (const other of neighbours.get(reached) ?? []) ids.add(other);
  return [...ids].slice(1);
}

function wasPicked({ picks }: Turn, revision: number): boolean {
  const last = (by: string): Turn["picks"][number] | undefined =>
    picks.findLast((change) => change.by === by && change.revision <= revision);
  return last("user")?.picked ?? last("ai")?.pick === "picked";
}
