import { SvelteSet } from "svelte/reactivity";
import { claimsWithIds, lookup } from "../../protocol/graph/lookup.ts";
import { hasFallen } from "../../protocol/graph/status.ts";
import type { Claim } from "../../protocol/graph/types.ts";
import {
  boundedMap,
  branchIdOf,
  isSameMap,
  type BoundedMap,
  type FilterStatus,
} from "../../protocol/layout/bound.ts";
import type { ClaimType } from "../../protocol/vocabulary.ts";
import type { Selection } from "../../protocol/wire/routes.ts";
import { connectionsOf, type Connection } from "../../protocol/words.ts";
import { t } from "../messages/index.ts";
import type { Reader } from "../reader/reader.svelte.ts";
import { toggle } from "../reader/toggle.ts";
import { keepingSame } from "./keeping-same.ts";
import { nodeIdOf, nodesOf, type MapNode } from "./nodes.ts";

/** Enough to keep what is being read, and few enough to leave room for what is new. */
const KEPT_UNFOLDED = 5;

/** What the reader has folded, unfolded and filtered, and the nodes that follow from it. */
export class MapState {
  showAll = $state(false);
  /** The node that holds the tree's one tab stop. */
  activeId = $state<string>();
  readonly types = new SvelteSet<ClaimType>();
  readonly statuses = new SvelteSet<FilterStatus>();
  readonly foldedTopicIds = new SvelteSet<string>();
  readonly expandedTopicIds = new SvelteSet<string>();
  readonly fallenTopicIds = new SvelteSet<string>();
  readonly unfoldedClaimIds = new SvelteSet<string>();
  readonly wholeClaimIds = new SvelteSet<string>();

  readonly selectedClaim: Claim | undefined;
  readonly connections: Connection[];
  readonly bounded: BoundedMap;
  readonly nodes: [MapNode, ...MapNode[]];
  private readonly boundedMap = keepingSame(boundedMap, isSameMap);

  constructor(private readonly reader: Reader) {
    this.selectedClaim = $derived(claimsWithIds(reader.graph, this.selectedIds("claim"))[0]);
    this.connections = $derived(
      this.selectedClaim ? connectionsOf(reader.graph, this.selectedClaim, t) : [],
    );
    this.bounded = $derived.by(() => {
      const { showAll, types, statuses, expandedTopicIds, fallenTopicIds } = this;
      const unfolded = claimsWithIds(
        reader.graph,
        [...this.unfoldedClaimIds].slice(-KEPT_UNFOLDED),
      );
      const keptClaimIds = new Set([
        ...this.selectedIds("claim"),
        ...unfolded.filter((claim) => !hasFallen(claim)).map(({ id }) => id),
      ]);
      const keptTopicIds = new Set(this.selectedIds("topic"));
      return this.boundedMap(reader.graph, {
        showAll,
        types,
        statuses,
        expandedTopicIds,
        fallenTopicIds,
        keptClaimIds,
        keptTopicIds,
      });
    });
    this.nodes = $derived(nodesOf(reader.graph, this.bounded, this));
  }

  get filterCount(): number {
    return this.types.size + this.statuses.size;
  }

  isChanged(node: MapNode): boolean {
    return node.kind === "claim" && node.claim.lastTurn === this.reader.graph.lastTurn;
  }

  clearFilters(): void {
    this.types.clear();
    this.statuses.clear();
  }

  /** What a click, Enter or Space does. */
  activate(node: MapNode): void {
    if (node.kind === "topic") toggle(this.foldedTopicIds, node.branch.topic.id);
    if (node.kind === "quote") this.reader.showInTurn(node.evidence);
    if (node.kind === "claim") {
      toggle(this.unfoldedClaimIds, node.id);
      this.wholeClaimIds.delete(node.id);
    }
  }

  /** Shows what the node's `+N` left out. */
  showMore(node: MapNode): void {
    if (node.kind === "canvas") this.showAll = true;
    else if (node.kind !== "topic") {
      this.unfoldedClaimIds.add(node.claim.id);
      this.wholeClaimIds.add(node.claim.id);
    } else if (!this.foldedTopicIds.delete(node.branch.topic.id))
      this.expandedTopicIds.add(node.branch.topic.id);
  }

  toggleFallen(node: MapNode): void {
    if (node.kind !== "topic") return;
    this.foldedTopicIds.delete(node.branch.topic.id);
    toggle(this.fallenTopicIds, node.branch.topic.id);
  }

  /** Undoes whatever hides a claim or topic, and returns its node's id. */
  uncover(target: Selection): string {
    const { graph } = this.reader;
    const claim = target.kind === "claim" ? lookup(graph).claims.get(target.id) : undefined;
    const nodeId = nodeIdOf(graph, target);
    if (claim) this.foldedTopicIds.delete(branchIdOf(graph, claim));
    if (!this.nodes.some(({ id }) => id === nodeId)) this.clearFilters();
    return nodeId;
  }

  private selectedIds(kind: Selection["kind"]): string[] {
    const { selection } = this.reader;
    return selection?.kind === kind ? [selection.id] : [];
  }
}
