// Decides what the map shows. Whatever it leaves out, it counts.
import { addTo } from "../base/collections.ts";
import { LIMITS } from "../base/limits.ts";
import { hasFallen, type ClaimStatus, type ClaimType } from "../base/vocabulary.ts";
import { isDecision } from "../graph/decisions.ts";
import {
  byRecency,
  groupedTopics,
  isHidden,
  type Claim,
  type Graph,
  type Topic,
} from "../graph/graph.ts";
import { optionsOf, questionOf } from "../graph/options.ts";
import { conflictsIn, reportsOn } from "../graph/where-we-stand.ts";

/** More options than this would crowd out the decisions. */
const FOREMOST_OPTIONS = 7;

export type FilterStatus = ClaimStatus | "hidden";

/** The status chips that find a claim. An option is rejected however it fell. */
export function filterStatusesOf(claim: Claim): FilterStatus[] {
  if (isHidden(claim)) return ["hidden"];
  return claim.outcome === "rejected" ? [claim.status, "rejected"] : [claim.status];
}

/** The type chips that find a claim. */
export function filterTypesOf(claim: Claim): ClaimType[] {
  return claim.outcome === "chosen" ? [claim.type, "decision"] : [claim.type];
}

/** The question that the map hangs an option under. */
export function hangsUnder(graph: Graph, claim: Claim): Claim | undefined {
  const question = claim.outcome && questionOf(graph, claim);
  return question && !question.outcome ? question : undefined;
}

/** The topic that a claim is drawn in: an option goes where its question is. */
export function branchIdOf(graph: Graph, claim: Claim): string {
  return (hangsUnder(graph, claim) ?? claim).primaryTopicId;
}

export interface MapChoices {
  showAll?: boolean;
  /** Topics shown with all their claims, beyond the bound. */
  expandedTopicIds?: ReadonlySet<string>;
  /** Topics shown with their dropped claims. */
  fallenTopicIds?: ReadonlySet<string>;
  /** What the reader is looking at, which an update must not take away. */
  keptClaimIds?: ReadonlySet<string>;
  keptTopicIds?: ReadonlySet<string>;
  types?: ReadonlySet<ClaimType>;
  statuses?: ReadonlySet<FilterStatus>;
}

export interface Branch {
  topic: Topic;
  /** Each question is followed by its options. */
  claims: Claim[];
  /** Claims that the bound left out. */
  more: number;
  /** Claims that fold behind "dropped". */
  fallen: number;
  /** Claims that the user hid. */
  hidden: number;
}

export interface BoundedMap {
  branches: Branch[];
  /** Topics that the bound left out, and the claims in them. */
  moreTopics: number;
  moreClaims: number;
  /** Hidden claims in those topics. */
  moreHidden: number;
}

export function boundedMap(graph: Graph, choices: MapChoices = {}): BoundedMap {
  const passes = (claim: Claim): boolean => passesFilters(graph, claim, choices);
  const byBranch = new Map<string, Claim[]>();
  for (const claim of graph.claims) addTo(byBranch, branchIdOf(graph, claim), claim);
  const isFiltered = Boolean(choices.types?.size || choices.statuses?.size);
  const topics = groupedTopics(graph).filter(
    (topic) => !isFiltered || byBranch.get(topic.id)?.some(passes),
  );
  const chosen = choices.showAll
    ? undefined
    : withinBound(graph, graph.claims.filter(passes), topics, choices);

  const map: BoundedMap = { branches: [], moreTopics: 0, moreClaims: 0, moreHidden: 0 };
  for (const topic of topics) {
    const all = byBranch.get(topic.id) ?? [];
    const eligible = all.filter(passes);
    const hidden = all.filter(isHidden).length;
    const isWhole = !chosen || choices.expandedTopicIds?.has(topic.id);
    if (isWhole || chosen.topicIds.has(topic.id)) {
      const isAskedFor = (claim: Claim): boolean =>
        isDropped(graph, claim) && Boolean(choices.fallenTopicIds?.has(topic.id));
      const claims = isWhole
        ? eligible
        : eligible.filter((claim) => chosen.claims.has(claim) || isAskedFor(claim));
      const fallen = isFiltered
        ? 0
        : all.filter((claim) => isDropped(graph, claim) && !isHidden(claim)).length;
      map.branches.push({
        topic,
        claims: withOptionsHung(graph, claims),
        more: eligible.length - claims.length,
        fallen,
        hidden,
      });
    } else {
      map.moreTopics += 1;
      map.moreClaims += eligible.length;
      map.moreHidden += hidden;
    }
  }
  return map;
}

/** A rejected option stays beside its siblings, unless a trail shows it or its question fell too. */
function isDropped(graph: Graph, claim: Claim): boolean {
  if (!hasFallen(claim)) return false;
  const question = hangsUnder(graph, claim);
  if (!claim.outcome || (question && hasFallen(question))) return true;
  const chain = new Set([claim]);
  for (const { successorId } of chain) {
    const next = successorId === undefined ? undefined : graph.lookup.claims.get(successorId);
    if (next && !hasFallen(next)) return !isHidden(next);
    if (next) chain.add(next);
  }
  return false;
}

function withOptionsHung(graph: Graph, claims: Claim[]): Claim[] {
  const shown = new Set(claims);
  const hung = new Map<Claim, Claim[]>();
  for (const claim of claims) {
    const question = hangsUnder(graph, claim);
    if (!question || !shown.has(question)) continue;
    addTo(hung, question, claim);
    shown.delete(claim);
  }
  return [...shown].flatMap((claim) => [claim, ...(hung.get(claim) ?? [])]);
}

function passesFilters(
  graph: Graph,
  claim: Claim,
  { types, statuses, fallenTopicIds, keptClaimIds }: MapChoices,
): boolean {
  if (types?.size && !filterTypesOf(claim).some((type) => types.has(type))) return false;
  if (statuses?.size) return filterStatusesOf(claim).some((status) => statuses.has(status));
  if (keptClaimIds?.has(claim.id) && !isHidden(claim)) return true;
  if (claim.mark) return claim.mark === "pinned";
  return !isDropped(graph, claim) || Boolean(fallenTopicIds?.has(branchIdOf(graph, claim)));
}

function withinBound(
  graph: Graph,
  claims: Claim[],
  topics: Topic[],
  { keptClaimIds, keptTopicIds }: MapChoices,
): { claims: Set<Claim>; topicIds: Set<string> } {
  const inConflict = new Set(conflictsIn(graph).flat());
  const priority = (claim: Claim): 0 | 1 | 2 | 3 => {
    if (claim.lastTurn === graph.lastTurn) return 0;
    if (claim.mark === "pinned") return 1;
    const isOpen =
      claim.status === "active" &&
      (isDecision(claim) || claim.type === "question" || claim.type === "action") &&
      reportsOn(graph, claim).length === 0;
    const isShaken = claim.fallenPremiseIds.length > 0 && !isDropped(graph, claim);
    return isOpen || isShaken || inConflict.has(claim) ? 2 : 3;
  };
  const tiers: [Claim[], Claim[], Claim[], Claim[]] = [[], [], [], []];
  for (const claim of byRecency(claims)) tiers[priority(claim)].push(claim);
  const [newest, pinned, open, rest] = tiers;

  // The foremost choice is shown whole. The others' options wait for every decision to have its place.
  const eligible = new Set(claims);
  const questions = new Set(
    [...newest, ...pinned, ...open].map((claim) => hangsUnder(graph, claim) ?? claim),
  );
  const [foremost = [], ...others] = [...questions]
    .map((question) => optionsOf(graph, question).filter((option) => eligible.has(option)))
    .filter((options) => options.length > 0)
    .map((options) => options.sort((a, b) => priority(a) - priority(b)));
  const ranked = [
    ...newest,
    ...pinned,
    ...foremost.slice(0, FOREMOST_OPTIONS),
    ...open,
    ...foremost,
    ...others.flat(),
    ...rest,
  ];

  const chosen = { claims: new Set<Claim>(), topicIds: new Set<string>() };
  const room = (): number => LIMITS.mapNodes - 1 - chosen.claims.size - chosen.topicIds.size;
  const addClaim = (claim: Claim): void => {
    const topicId = branchIdOf(graph, claim);
    if (room() < (chosen.topicIds.has(topicId) ? 1 : 2)) return;
    chosen.claims.add(claim);
    chosen.topicIds.add(topicId);
    const question = hangsUnder(graph, claim);
    if (question && eligible.has(question)) addClaim(question);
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
