import { changesStatus, type ClaimStatus } from "../vocabulary.ts";
import { evidenceIn } from "./claim-ledger.ts";
import type { Ledger } from "./ledger.ts";
import type { Claim, Relation } from "./types.ts";

export type Standing = Pick<Claim, "status" | "successorId" | "answerIds" | "statusEvidence">;

/** The user no longer holds it. */
export function hasFallen({ status }: { status: ClaimStatus }): boolean {
  return status === "superseded" || status === "retracted";
}

/** The standing of each claim that a link or `set_status` spoke of. The later change wins. */
export function standingsOf({ claims, statements }: Ledger): Map<string, Standing> {
  const standings = new Map<string, Standing>();
  const set = (
    id: string,
    standing: Omit<Standing, "answerIds">,
    answerIds: string[] = [],
  ): void => {
    standings.set(id, { ...standing, answerIds });
  };

  for (const { operation, turn } of statements) {
    if (operation.op === "set_status") {
      const claim = claims.find(operation.claimId);
      const { status, quote } = operation;
      // An unquoted change was allowed while the claim was the assistant's; it cannot bind the user's words.
      if (claim && (quote || claim.quotes.length === 0)) {
        set(claim.id, { status, statusEvidence: quote && evidenceIn(turn, quote) });
      }
      continue;
    }
    if (operation.op === "unlink" || !changesStatus(operation.type)) continue;
    const [from, to] = [claims.find(operation.fromId), claims.find(operation.toId)];
    if (!from || !to || from === to) continue;
    const quoted = from.quotes.some(({ evidence }) => evidence.turnId === turn.id);
    if (!quoted && to.quotes.length > 0) continue;

    const standing = standings.get(from.id);
    if (standing && hasFallen(standing) && (quoted || from.quotes.length === 0)) {
      set(from.id, { status: "active" });
    }
    if (operation.type === "supersedes") set(to.id, { status: "superseded", successorId: from.id });
    else set(to.id, { status: "answered" }, [...(standings.get(to.id)?.answerIds ?? []), from.id]);
  }

  for (const standing of standings.values()) {
    if (standing.status !== "answered") continue;
    standing.answerIds = [
      ...new Set(standing.answerIds.flatMap((id) => standingAnswer(id, standings))),
    ];
    if (standing.answerIds.length === 0) standing.status = "active";
  }
  return standings;
}

/** A superseded answer passes to its successor; a retracted one answers nothing. */
function standingAnswer(answerId: string, standings: ReadonlyMap<string, Standing>): string[] {
  const chain = new Set([answerId]);
  for (const id of chain) {
    const standing = standings.get(id);
    if (!standing || !hasFallen(standing)) return [id];
    if (standing.successorId !== undefined) chain.add(standing.successorId);
  }
  return [];
}

export function flagFallenPremises(
  claims: ReadonlyMap<string, Claim>,
  relations: Relation[],
): void {
  for (const { fromId, toId, type } of relations) {
    if (type !== "depends_on" && type !== "supports") continue;
    const claim = claims.get(type === "depends_on" ? fromId : toId);
    const premise = claims.get(type === "depends_on" ? toId : fromId);
    if (!claim || !premise || hasFallen(claim) || !hasFallen(premise)) continue;
    if (!claim.fallenPremiseIds.includes(premise.id)) claim.fallenPremiseIds.push(premise.id);
  }
}
