// Owners and dates, worded alike in every export.
import { oneLine } from "../../protocol/base/text.ts";
import { isDecision, rationaleOf } from "../../protocol/graph/decisions.ts";
import type { Graph } from "../../protocol/graph/graph.ts";
import type { Claim } from "../../protocol/graph/types.ts";
import { fallenPremisesOf } from "../../protocol/graph/where-we-stand.ts";
import type { Words } from "../../protocol/graph/words.ts";
import { dayOf } from "../base/day.ts";
import { caption } from "./voices.ts";

export function assignmentOf({ owner, due }: Claim, words: Words): string {
  return caption(
    owner && words.owner + words.colon + oneLine(owner),
    due && words.due + words.colon + due,
  );
}

export function isWorthAnotherLook(graph: Graph, claim: Claim): boolean {
  return claim.outcome === "rejected" && fallenPremisesOf(graph, claim).length > 0;
}

/** An action's owner and date, a decision's day, or that a rejection has lost its reason. */
export function particularsOf(graph: Graph, claim: Claim, words: Words): string {
  const turn = isDecision(claim) && rationaleOf(graph, claim).decidedIn;
  return caption(
    assignmentOf(claim, words),
    turn && dayOf(turn.at),
    isWorthAnotherLook(graph, claim) && words.stand.revisit,
  );
}
