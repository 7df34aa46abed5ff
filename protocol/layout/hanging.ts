// Options, answers, points and parts stand under what they belong to, on the map and in the structure.
import { addTo } from "../base/collections.ts";
import type { Claim, Graph } from "../graph/graph.ts";
import { parentOf, questionOf } from "../graph/options.ts";

/** Deeper claims stand in no further, or a narrow pane would have no room for their words. */
const DEEPEST = 4;

export interface Hung {
  claim: Claim;
  parent?: Claim;
  depth: number;
}

interface Hanging {
  parents: Map<Claim, Claim>;
  byBranch: Map<string, Claim[]>;
  branchIds: Map<Claim, string>;
}

const hangings = new WeakMap<Graph, Hanging>();

function hangingOf(graph: Graph): Hanging {
  const known = hangings.get(graph);
  if (known) return known;
  const hanging: Hanging = { parents: new Map(), byBranch: new Map(), branchIds: new Map() };
  const { parents, byBranch, branchIds } = hanging;
  hangings.set(graph, hanging);
  for (const claim of graph.claims) {
    const parent = parentOf(graph, claim);
    if (parent) parents.set(claim, parent);
  }
  for (const claim of graph.claims) {
    const question = !claim.outcome && !parents.has(claim) && questionOf(graph, claim);
    if (!question || question.home || staysApart(graph, claim, question)) continue;
    if (question !== claim && !allAbove(graph, question).includes(claim))
      parents.set(claim, question);
  }
  for (const { claim, parent } of hung(graph, [...new Set([...parents].flat())]))
    if (parent) branchIds.set(claim, branchIdOf(graph, parent));
  for (const claim of graph.claims)
    addTo(byBranch, branchIds.get(claim) ?? claim.primaryTopicId, claim);
  return hanging;
}

/** An answer that is no option stays in another topic if it began that topic, or the user put it there. */
function staysApart(graph: Graph, answer: Claim, question: Claim): boolean {
  return (
    answer.primaryTopicId !== question.primaryTopicId &&
    (graph.lookup.claimsByTopic.get(answer.primaryTopicId)?.[0] === answer ||
      answer.mends.some(({ operation }) => operation.op === "move_claim"))
  );
}

/** `parentOf`, or the question that it answers. Worked out once for a graph. */
export function hangsUnder(graph: Graph, claim: Claim): Claim | undefined {
  return hangingOf(graph).parents.get(claim);
}

/** What it hangs under, what that hangs under, and so on up. */
export function allAbove(graph: Graph, claim: Claim): Claim[] {
  const above: Claim[] = [];
  for (let next = hangsUnder(graph, claim); next; next = hangsUnder(graph, next)) above.push(next);
  return above;
}

/** The topic that a claim is drawn in: one that hangs goes where its parent is. */
export function branchIdOf(graph: Graph, claim: Claim): string {
  return hangingOf(graph).branchIds.get(claim) ?? claim.primaryTopicId;
}

export function claimsInBranch(graph: Graph, topicId: string): Claim[] {
  return hangingOf(graph).byBranch.get(topicId) ?? [];
}

/** Each claim, followed by those of `claims` that hang under it. */
export function hung(graph: Graph, claims: Claim[]): Hung[] {
  const shown = new Set(claims);
  const children = new Map<Claim | undefined, Claim[]>();
  for (const claim of claims.toReversed()) {
    const parent = hangsUnder(graph, claim);
    addTo(children, parent && shown.has(parent) ? parent : undefined, claim);
  }
  const rows: Hung[] = [];
  const waiting: Hung[] = (children.get(undefined) ?? []).map((claim) => ({ claim, depth: 0 }));
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    rows.push(row);
    for (const claim of children.get(row.claim) ?? [])
      waiting.push({ claim, parent: row.claim, depth: Math.min(row.depth + 1, DEEPEST) });
  }
  return rows;
}
