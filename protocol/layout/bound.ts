// Decides what the map shows. Whatever it leaves out, it counts.
import { byRecency, claimsIn, groupedTopics } from "../graph/lookup.ts";
import { hasFallen, isHidden } from "../graph/status.ts";
import type { Claim, Graph, Topic } from "../graph/types.ts";
import { conflictsIn, reportsOn } from "../graph/where-we-stand.ts";
import { LIMITS } from "../limits.ts";
import type { ClaimStatus, ClaimType } from "../vocabulary.ts";

export type FilterStatus = ClaimStatus | "hidden";

/** The one status chip that finds a claim. */
export function filterStatusOf(claim: Claim): FilterStatus {
  return isHidden(claim) ? "hidden" : claim.status;
}

export interface MapChoices {
  showAll?: boolean;
  /** Topics shown with all their claims, beyond the bound. */
  expandedTopicIds?: ReadonlySet<string>;
  /** Topics shown with their superseded and retracted claims. */
  fallenTopicIds?: ReadonlySet<string>;
  /** What the reader is looking at, which an update must not take away. */
  keptClaimIds?: ReadonlySet<string>;
  keptTopicIds?: ReadonlySet<string>;
  types?: ReadonlySet<ClaimType>;
  statuses?: ReadonlySet<FilterStatus>;
}

export interface Branch {
  topic: Topic;
  claims: Claim[];
  /** Claims that the bound left out. */
  more: number;
  /** Superseded and retracted claims. */
  fallen: number;
}

export interface BoundedMap {
  branches: Branch[];
  /** Topics that the bound left out, and the claims in them. */
  moreTopics: number;
  moreClaims: number;
}

export function boundedMap(graph: Graph, choices: MapChoices = {}): BoundedMap {
  const passes = (claim: Claim): boolean => passesFilters(claim, choices);
  const isFiltered = Boolean(choices.types?.size || choices.statuses?.size);
  const topics = groupedTopics(graph).filter(
    (topic) => !isFiltered || claimsIn(graph, topic).some(passes),
  );
  const chosen = choices.showAll
    ? undefined
    : withinBound(graph, graph.claims.filter(passes), topics, choices);

  const map: BoundedMap = { branches: [], moreTopics: 0, moreClaims: 0 };
  for (const topic of topics) {
    const all = claimsIn(graph, topic);
    const eligible = all.filter(passes);
    const isWhole = !chosen || choices.expandedTopicIds?.has(topic.id);
    if (isWhole || chosen.topicIds.has(topic.id)) {
      const isAskedFor = (claim: Claim): boolean =>
        hasFallen(claim) && Boolean(choices.fallenTopicIds?.has(topic.id));
      const claims = isWhole
        ? eligible
        : eligible.filter((claim) => chosen.claims.has(claim) || isAskedFor(claim));
      const fallen = isFiltered
        ? 0
        : all.filter((claim) => hasFallen(claim) && !isHidden(claim)).length;
      map.branches.push({ topic, claims, more: eligible.length - claims.length, fallen });
    } else {
      map.moreTopics += 1;
      map.moreClaims += eligible.length;
    }
  }
  return map;
}

function passesFilters(
  claim: Claim,
  { types, statuses, fallenTopicIds, keptClaimIds }: MapChoices,
): boolean {
  if (types?.size && !types.has(claim.type)) return false;
  if (statuses?.size) return statuses.has(filterStatusOf(claim));
  if (keptClaimIds?.has(claim.id) && !isHidden(claim)) return true;
  if (claim.mark) return claim.mark === "pinned";
  return !hasFallen(claim) || Boolean(fallenTopicIds?.has(claim.primaryTopicId));
}

function withinBound(
  graph: Graph,
  claims: Claim[],
  topics: Topic[],
  { keptClaimIds, keptTopicIds }: MapChoices,
): { claims: Set<Claim>; topicIds: Set<string> } {
  const inConflict = new Set(conflictsIn(graph).flat());
  const priority = (claim: Claim): number => {
    if (claim.lastTurn === graph.lastTurn) return 0;
    if (claim.mark === "pinned") return 1;
    const isOpen =
      claim.status === "active" &&
      ["decision", "question", "action"].includes(claim.type) &&
      reportsOn(graph, claim).length === 0;
    return isOpen || inConflict.has(claim) ? 2 : 3;
  };
  const tiers: Claim[][] = [[], [], [], []];
  for (const claim of byRecency(claims)) tiers[priority(claim)]?.push(claim);
  const ranked = tiers.flat();

  const chosen = { claims: new Set<Claim>(), topicIds: new Set<string>() };
  const room = (): number => LIMITS.mapNodes - 1 - chosen.claims.size - chosen.topicIds.size;
  const addClaim = (claim: Claim): void => {
    if (room() < (chosen.topicIds.has(claim.primaryTopicId) ? 1 : 2)) return;
    chosen.claims.add(claim);
    chosen.topicIds.add(claim.primaryTopicId);
  };
  const addTopic = ({ id }: Topic): void => {
    if (room() > 0) chosen.topicIds.add(id);
  };
  const fill = (): void => {
    ranked.forEach(addClaim);
    byRecency(topics).forEach(addTopic);
  };

  fill();
  // Kept nodes claim their room first only if the plain choice would lose one; else a click would reshuffle the map.
  const keptClaims = claims.filter(({ id }) => keptClaimIds?.has(id));
  const keptTopics = topics.filter(({ id }) => keptTopicIds?.has(id));
  if (
    keptClaims.every((claim) => chosen.claims.has(claim)) &&
    keptTopics.every(({ id }) => chosen.topicIds.has(id))
  ) {
    return chosen;
  }
  chosen.claims.clear();
  chosen.topicIds.clear();
  keptClaims.forEach(addClaim);
  keptTopics.forEach(addTopic);
  fill();
  return chosen;
}
