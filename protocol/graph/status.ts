import type { ClaimStatus } from "../vocabulary.ts";
import type { Claim, Relation } from "./types.ts";

/** The user no longer holds it. Every other claim is standing. */
export function hasFallen({ status }: { status: ClaimStatus }): boolean {
  return status === "superseded" || status === "retracted";
}

/** A superseded answer passes to its successor; a retracted one answers nothing. */
export function passAnswersOn(claims: ReadonlyMap<string, Claim>): void {
  const heirs = new Map<string, string | undefined>();
  const heirOf = (answerId: string): string | undefined => {
    const chain = new Set([answerId]);
    let heir: string | undefined;
    for (const id of chain) {
      const claim = claims.get(id);
      if (heirs.has(id)) heir = heirs.get(id);
      else if (claim && !hasFallen(claim)) heir = id;
      else if (claim?.successorId !== undefined) chain.add(claim.successorId);
    }
    for (const id of chain) heirs.set(id, heir);
    return heir;
  };
  for (const claim of claims.values()) {
    if (claim.status !== "answered") continue;
    claim.answerIds = [...new Set(claim.answerIds.flatMap((id) => heirOf(id) ?? []))];
    if (claim.answerIds.length === 0) claim.status = "active";
  }
}

export function flagFallenPremises(
  claims: ReadonlyMap<string, Claim>,
  relations: Relation[],
): void {
  for (const { fromId, toId, type, fromTopic, toTopic } of relations) {
    if ((type !== "depends_on" && type !== "supports") || fromTopic || toTopic) continue;
    const claim = claims.get(type === "depends_on" ? fromId : toId);
    const premise = claims.get(type === "depends_on" ? toId : fromId);
    if (!claim || !premise || hasFallen(claim) || !hasFallen(premise)) continue;
    if (!claim.fallenPremiseIds.includes(premise.id)) claim.fallenPremiseIds.push(premise.id);
  }
}
