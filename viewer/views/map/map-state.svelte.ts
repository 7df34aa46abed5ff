import { untrack } from "svelte";
import { SvelteSet } from "svelte/reactivity";
import { toggle } from "../../../protocol/base/collections.ts";
import { hasFallen, type ClaimType } from "../../../protocol/base/vocabulary.ts";
import { claimsWithIds, type Claim, type Graph } from "../../../protocol/graph/graph.ts";
import { connectionsOf, type Connection } from "../../../protocol/graph/words.ts";
import {
  boundedMap,
  type BoundedMap,
  type FilterStatus,
  type MapChoices,
} from "../../../protocol/layout/bound.ts";
import { branchIdOf } from "../../../protocol/layout/hanging.ts";
import type { Selection } from "../../../protocol/wire/routes.ts";
import { t } from "../../messages/index.ts";
import { survivorOf } from "../../reader/place.ts";
import type { Reader } from "../../reader/reader.svelte.ts";
import { steadyList } from "../../reader/trailing.svelte.ts";
import { nodeIdOf, nodesOf, type MapNode } from "./nodes.ts";

/** Few enough to leave room for what is new. Any more stand beyond the bound. */
const UNFOLDED_WITHIN_BOUND = 8;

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
  /** The claims within the bound, those of folded topics too. */
  readonly claimIds: ReadonlySet<string>;
  readonly nodes: [MapNode, ...MapNode[]];
  readonly nodesById: ReadonlyMap<string, MapNode>;
  /** Of the claims that the last turn touched, the one added last. */
  readonly newestId: string | undefined;

  constructor(private readonly reader: Reader) {
    this.selectedClaim = $derived(claimsWithIds(reader.graph, this.selectedIds("claim"))[0]);
    this.connections = $derived(
      this.selectedClaim ? connectionsOf(reader.graph, this.selectedClaim, t) : [],
    );
    const topicIds = steadyList(() => (this.showAll ? [] : this.selectedIds("topic")));
    const asked: MapChoices = $derived({
      keptTopicIds: new Set(topicIds()),
      showAll: this.showAll,
      types: new Set(this.types),
      statuses: new Set(this.statuses),
      expandedTopicIds: new Set(this.expandedTopicIds),
      fallenTopicIds: new Set(this.fallenTopicIds),
    });
    // What the reader dropped with a mend of their own may go.
    const unfolded = $derived(
      claimsWithIds(reader.graph, [...this.unfoldedClaimIds]).filter(
        (claim) => !hasFallen(claim) || claim.mends.length === 0,
      ),
    );
    // With everything shown only a fallen claim needs keeping.
    const keptIds = steadyList(() =>
      [...unfolded, ...(this.selectedClaim ? [this.selectedClaim] : [])]
        .filter((claim) => !this.showAll || hasFallen(claim))
        .map(({ id }) => id),
    );
    this.bounded = $derived(mapKeeping(reader.graph, asked, keptIds()));
    this.claimIds = $derived(claimIdsIn(this.bounded));
    this.newestId = $derived.by(() => {
      const { claims, lastTurn } = reader.graph;
      return claims.findLast((claim) => claim.lastTurn === lastTurn && this.claimIds.has(claim.id))
        ?.id;
    });
    this.nodes = $derived(nodesOf(reader.graph, this.bounded, this));
    this.nodesById = $derived(new Map(this.nodes.map((node) => [node.id, node])));

    $effect.pre(() => {
      void reader.graph;
      untrack(() => this.followMerges());
    });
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
    else if (node.kind === "claim" && node.more > 0)
      this.expandedTopicIds.add(branchIdOf(this.reader.graph, node.claim));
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
    for (const claim of node.branch.claims.filter(hasFallen))
      this.unfoldedClaimIds.delete(claim.id);
  }

  /** What a key acts on: the claim shown as selected, even after a key has taken it off the map. */
  claimAt(node: MapNode): Claim | undefined {
    return this.selectedClaim ?? (node.kind === "claim" ? node.claim : undefined);
  }

  /** Undoes whatever hides a claim or topic, and returns its node's id. */
  uncover(target: Selection): string {
    const { graph } = this.reader;
    const claim = target.kind === "claim" ? graph.lookup.claims.get(target.id) : undefined;
    const nodeId = nodeIdOf(graph, target);
    if (claim) this.foldedTopicIds.delete(branchIdOf(graph, claim));
    if (!this.nodesById.has(nodeId)) this.clearFilters();
    return nodeId;
  }

  private followMerges(): void {
    const { graph } = this.reader;
    for (const id of [...this.unfoldedClaimIds]) {
      const survivor = survivorOf(graph, id) ?? id;
      if (survivor === id) continue;
      this.unfoldedClaimIds.delete(id);
      this.unfoldedClaimIds.add(survivor);
    }
    if (this.activeId !== undefined)
      this.activeId = survivorOf(graph, this.activeId) ?? this.activeId;
  }

  private selectedIds(kind: Selection["kind"]): string[] {
    const { selection } = this.reader;
    return selection?.kind === kind ? [selection.id] : [];
  }
}

function claimIdsIn({ branches }: BoundedMap): Set<string> {
  return new Set(branches.flatMap(({ claims }) => claims.map(({ id }) => id)));
}

/** The bounded map, with every kept claim: the last few within the bound, and the others beyond it. */
function mapKeeping(graph: Graph, choices: MapChoices, keptIds: string[]): BoundedMap {
  const keptClaimIds = new Set(keptIds.slice(-UNFOLDED_WITHIN_BOUND));
  const within = boundedMap(graph, { ...choices, keptClaimIds });
  if (keptIds.length <= UNFOLDED_WITHIN_BOUND) return within;
  const shownIds = new Set([...claimIdsIn(within), ...keptIds]);
  const whole = boundedMap(graph, { ...choices, showAll: true, keptClaimIds: new Set(keptIds) });
  const map: BoundedMap = { ...whole, branches: [] };
  for (const branch of whole.branches) {
    const claims = branch.claims.filter(({ id }) => shownIds.has(id));
    const more = branch.eligible.length - claims.length;
    if (claims.length > 0 || within.branches.some(({ topic }) => topic === branch.topic))
      map.branches.push({ ...branch, claims, more });
    else {
      map.moreTopics += 1;
      map.moreClaims += more;
      map.moreHidden += branch.hidden;
    }
  }
  return map;
}

/** Shows the hidden claims alone, or goes back to the whole map. */
export function toggleHidden(map: MapState): void {
  const wasShown = map.statuses.has("hidden");
  map.clearFilters();
  if (!wasShown) map.statuses.add("hidden");
}
