import { hasFallen, isBinding, type ClaimType } from "../base/vocabulary.ts";
import { mainDecisionsFirst } from "./decisions.ts";
import {
  claimsWithIds,
  isHidden,
  type Claim,
  type Evidence,
  type Graph,
  type Report,
} from "./graph.ts";
import { neighboursOf, optionsOf } from "./options.ts";

export type Conflict = [Claim, Claim];

export interface WhereWeStand {
  /** The main one first. A chosen option is one. */
  decisions: Claim[];
  rules: Claim[];
  constraints: Claim[];
  /** The open ones. */
  questions: Claim[];
  /** Questions that were put off. */
  parked: Claim[];
  /** Questions that have options, whether open or answered. */
  weighed: Claim[];
  actions: Claim[];
  /** What only the assistant says is settled. It is in neither `questions` nor `actions`. */
  reported: Claim[];
  conflicts: Conflict[];
  shaken: Claim[];
  /** Rejected options with a reason against them that has fallen. */
  revisit: Claim[];
}

/** The contradictions whose two sides both still matter. */
export function conflictsIn(graph: Graph): Conflict[] {
  const said = graph.relations.filter(({ type }) => type === "contradicts");
  return said.flatMap(({ fromId, toId, fromTopic, toTopic }): Conflict[] => {
    const [from, to] = fromTopic || toTopic ? [] : claimsWithIds(graph, [fromId, toId]);
    return from && to && !isOver(graph, from) && !isOver(graph, to) ? [[from, to]] : [];
  });
}

/** It has fallen, or was only ever said of options that have. What was known before them stands by itself. */
function isOver(graph: Graph, side: Claim): boolean {
  if (hasFallen(side)) return true;
  if (side.outcome || isBinding(side.type)) return false;
  const subjects = neighboursOf(graph, side, "toId")
    .filter(([, { type }]) => type === "supports" || type === "opposes")
    .map(([claim]) => claim);
  const position = (claim: Claim): number => graph.claims.indexOf(claim);
  return (
    subjects.length > 0 &&
    subjects.every((each) => each.outcome === "rejected" && position(each) < position(side))
  );
}

/** The conflicts that a reader sees. The model is told of the others too, by id. */
export function shownConflicts(graph: Graph): Conflict[] {
  return conflictsIn(graph).filter((sides) => !sides.some(isHidden));
}

export function idsIn(conflicts: Conflict[]): Set<string> {
  return new Set(conflicts.flat().map(({ id }) => id));
}

/** Other canvases' claims that have the status which the user gave them here, with the words that did. */
export function settledFromHere(graph: Graph): [guest: Claim, said: Evidence][] {
  const latest = new Map(graph.refs.filter(({ fromId }) => !fromId).map((ref) => [ref.toId, ref]));
  return [...latest.values()].flatMap(({ toId = "", act, heir, evidence }): [Claim, Evidence][] => {
    const guest = graph.lookup.claims.get(toId);
    const holds = guest?.status === act || (heir && guest?.status === "superseded");
    return holds && evidence ? [[guest, evidence]] : [];
  });
}

export function whereWeStand(graph: Graph): WhereWeStand {
  const standing = graph.claims.filter((claim) => !hasFallen(claim) && !isHidden(claim));
  const ofType = (type: ClaimType): Claim[] => standing.filter((claim) => claim.type === type);
  const isReported = (claim: Claim): boolean => reportsOn(graph, claim).length > 0;
  return {
    decisions: mainDecisionsFirst(graph),
    rules: ofType("rule"),
    constraints: ofType("constraint"),
    parked: ofType("question").filter(({ status }) => status === "parked"),
    weighed: standing.filter((claim) => optionsOf(graph, claim).length > 0),
    questions: ofType("question").filter(
      (claim) => claim.status === "active" && !isReported(claim),
    ),
    actions: ofType("action").filter((claim) => !isReported(claim)),
    reported: standing.filter(isReported),
    conflicts: shownConflicts(graph),
    shaken: standing.filter(({ fallenPremiseIds }) => fallenPremiseIds.length > 0),
    revisit: graph.claims.filter(
      (claim) =>
        claim.outcome === "rejected" &&
        !isHidden(claim) &&
        fallenPremisesOf(graph, claim).length > 0,
    ),
  };
}

export function answersTo(graph: Graph, question: Claim): Claim[] {
  return claimsWithIds(graph, question.answerIds).filter((claim) => !isHidden(claim));
}

/** Those whose answer the user has not hidden. */
export function reportsOn(graph: Graph, { reports }: Claim): Report[] {
  return reports.filter(
    ({ claimId }) => claimId === undefined || !claimsWithIds(graph, [claimId]).some(isHidden),
  );
}

export function fallenPremisesOf(graph: Graph, claim: Claim): Claim[] {
  return claimsWithIds(graph, claim.fallenPremiseIds).filter((premise) => !isHidden(premise));
}
