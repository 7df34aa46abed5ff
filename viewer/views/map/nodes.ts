// The bounded map as a tree of nodes to draw: canvas, topic, claim, quote.
import type { Claim, Graph } from "../../../protocol/graph/graph.ts";
import type { BoundedMap, Branch } from "../../../protocol/layout/bound.ts";
import { allAbove, hung } from "../../../protocol/layout/hanging.ts";
import type { Selection } from "../../../protocol/wire/routes.ts";
import { keyOfQuote, unfoldedQuotes, type VoicedQuote } from "../../reader/quotes.ts";

type Content =
  | { kind: "canvas"; moreClaims: number; hidden: number }
  | { kind: "topic"; branch: Branch }
  | { kind: "claim"; claim: Claim }
  | { kind: "quote"; claim: Claim; evidence: VoicedQuote };

export type MapNode = Content & {
  id: string;
  level: number;
  group: number;
  parent?: MapNode;
  /** Of an option, a point or a part: the sibling that it is drawn under, and how far it stands in. */
  under?: MapNode;
  depth?: number;
  /** 1-based, among its siblings. */
  position: number;
  children: MapNode[];
  expanded?: boolean;
  /** What its `+N` stands for. */
  more: number;
};

export interface Folds {
  foldedTopicIds: ReadonlySet<string>;
  unfoldedClaimIds: ReadonlySet<string>;
  /** Claims that show their older quotes too. */
  wholeClaimIds: ReadonlySet<string>;
}

/** A claim's node id is its own id, whatever that is, so every other node's id must dodge them. */
export function nodeIdOf(
  graph: Graph,
  { kind, id }: { kind: MapNode["kind"]; id: string },
): string {
  if (kind === "claim") return id;
  let nodeId = `${kind}:${id}`;
  while (graph.lookup.claims.has(nodeId)) nodeId = `:${nodeId}`;
  return nodeId;
}

/** Every node, in reading order. The first is the root. */
export function nodesOf(graph: Graph, map: BoundedMap, folds: Folds): [MapNode, ...MapNode[]] {
  const root: MapNode = {
    kind: "canvas",
    moreClaims: map.moreClaims,
    hidden: map.moreHidden,
    id: nodeIdOf(graph, { kind: "canvas", id: "root" }),
    level: 1,
    group: 0,
    position: 1,
    children: [],
    expanded: true,
    more: map.moreTopics,
  };
  const nodes: [MapNode, ...MapNode[]] = [root];
  const add = (
    parent: MapNode,
    id: string,
    content: Content,
    rest: Partial<Pick<MapNode, "group" | "expanded" | "more" | "under" | "depth">>,
  ): MapNode => {
    const node = {
      ...content,
      parent,
      level: parent.level + 1,
      position: parent.children.length + 1,
      group: parent.group,
      id: nodeIdOf(graph, { kind: content.kind, id }),
      children: [],
      more: 0,
      ...rest,
    };
    parent.children.push(node);
    nodes.push(node);
    return node;
  };

  for (const branch of map.branches) {
    const { topic, claims } = branch;
    const isOpen = !folds.foldedTopicIds.has(topic.id);
    const more = branch.more + (isOpen ? 0 : claims.length);
    const topicNode = add(
      root,
      topic.id,
      { kind: "topic", branch },
      { group: topic.group, expanded: isOpen, more },
    );
    const claimNodes = new Map<Claim | undefined, MapNode>();
    for (const { claim, parent, depth } of hung(graph, isOpen ? claims : [])) {
      const expanded = folds.unfoldedClaimIds.has(claim.id);
      const under = claimNodes.get(parent);
      const claimNode = add(
        topicNode,
        claim.id,
        { kind: "claim", claim },
        { expanded, under, depth },
      );
      claimNodes.set(claim, claimNode);
      if (!expanded) continue;
      const { quotes, older } = unfoldedQuotes(graph, claim, folds.wholeClaimIds.has(claim.id));
      for (const evidence of quotes) {
        const more = evidence === quotes.at(-1) ? older : 0;
        add(
          claimNode,
          `${claim.id}:${keyOfQuote(evidence)}`,
          { kind: "quote", claim, evidence },
          { more },
        );
      }
    }
    // What a list leaves out is counted at its head, and not at the topic as well.
    for (const claim of branch.eligible.filter((each) => !claimNodes.has(each))) {
      const head = claimNodes.get(allAbove(graph, claim).find((each) => claimNodes.has(each)));
      if (head) [head.more, topicNode.more] = [head.more + 1, topicNode.more - 1];
    }
  }
  return nodes;
}

/** What the user points at when they are on a node. */
export function selectionOf(node: MapNode): Selection | undefined {
  if (node.kind === "canvas") return undefined;
  return node.kind === "topic"
    ? { kind: "topic", id: node.branch.topic.id }
    : { kind: "claim", id: node.claim.id };
}
