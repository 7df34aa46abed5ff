// The derived canvas.
import type { Theme } from "../base/vocabulary.ts";
import type { Mend } from "../facts/session.ts";
import type { Topic } from "../ledger/topics.ts";
import type { Evidence, Proposal, TurnView } from "../ledger/turn-view.ts";
import type { Claim, Ends, Ref, Relation, Report } from "./elements.ts";
import { Lookup } from "./lookup.ts";

export type { Claim, Ends, Evidence, Proposal, Ref, Relation, Report, Topic, TurnView };

/** Its own fields are plain data, so an export can embed it. */
export class Graph {
  declare readonly id: string;
  /** Empty while the canvas has neither a name nor a topic. */
  declare readonly title: string;
  declare readonly revision: number;
  declare readonly updatedAt: string;
  declare readonly theme: Theme;
  /** The model's, while it still holds. `overviewOf` has a stand-in. */
  declare readonly overview: string;
  /** The number of the newest picked turn, or 0. */
  declare readonly lastTurn: number;
  declare readonly turns: TurnView[];
  declare readonly topics: Topic[];
  declare readonly claims: Claim[];
  /** Other canvases' claims that relations and statuses name. Only `lookup.claims` has both. */
  declare readonly guests: Claim[];
  declare readonly refs: Ref[];
  declare readonly relations: Relation[];
  declare readonly mends: Mend[];
  #lookup?: Lookup;

  constructor(data: GraphData) {
    Object.assign(this, data);
  }

  /** Its parts by id. */
  get lookup(): Lookup {
    return (this.#lookup ??= new Lookup(this));
  }
}

export type GraphData = Omit<Graph, "lookup">;

export function claimsWithIds(graph: Graph, ids: string[]): Claim[] {
  return ids.flatMap((id) => graph.lookup.claims.get(id) ?? []);
}

export function claimsIn(graph: Graph, topic: Topic): Claim[] {
  return graph.lookup.claimsByTopic.get(topic.id) ?? [];
}

/** Topics in order of first appearance, with those of one domain kept together. */
export function groupedTopics(graph: Graph): Topic[] {
  return graph.topics.toSorted((a, b) => a.group - b.group);
}

/** Most recently touched first; within one turn, the later one first. */
export function byRecency<T extends { lastTurn: number }>(items: T[]): T[] {
  return items.toReversed().sort((a, b) => b.lastTurn - a.lastTurn);
}

/** For a quote of the user's. */
export function isClicked(graph: Graph, { turnNumber }: Evidence): boolean {
  return graph.lookup.turns.get(turnNumber)?.clicked ?? false;
}

export function isHidden(claim: Claim): boolean {
  return claim.mark === "hidden";
}
