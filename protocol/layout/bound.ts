// Decides what the map shows. Whatever it leaves out, it counts.
import { addTo } from "../base/collections.ts";
import { LIMITS } from "../base/limits.ts";
import { hasFallen, type ClaimStatus, type ClaimType } from "../base/vocabulary.ts";
import { isDecision, mainDecisionsFirst } from "../graph/decisions.ts";
import {
  byRecency,
  groupedTopics,
  isHidden,
  type Claim,
  type Graph,
  type Topic,
} from "../graph/graph.ts";
import { parentOf } from "../graph/options.ts";
import { conflictsIn, reportsOn } from "../graph/where-we-stand.ts";
import { allAbove, branchIdOf, claimsInBranch, hangsUnder, hung } from "./hanging.ts";

/** More of one list than this would crowd out the decisions. */
const FOREMOST_ITEMS = 7;
/** The rest of a longer list waits for every other claim. */
const LIST_ITEMS = 10;
/** More of the newest turn than this would crowd out the rules and constraints. */
const FOREMOST_NEWS = 8;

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
  /** Each is followed by those that hang under it. */
  claims: Claim[];
  /** Those, and the ones that the bound left out. */
  eligible: Claim[];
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
  const isFiltered = Boolean(choices.types?.size || choices.statuses?.size);
  const topics = groupedTopics(graph).filter(
    (topic) => !isFiltered || claimsInBranch(graph, topic.id).some(passes),
  );
  const wantsRoom = (claim: Claim): boolean =>
    passes(claim) && (isFiltered || !isSetAside(graph, claim, choices));
  const chosen = choices.showAll
    ? undefined
    : withinBound(graph, graph.claims.filter(wantsRoom), topics, choices);

  const map: BoundedMap = { branches: [], moreTopics: 0, moreClaims: 0, moreHidden: 0 };
  for (const topic of topics) {
    const all = claimsInBranch(graph, topic.id);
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
        claims: hung(graph, claims).map(({ claim }) => claim),
        eligible,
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

/** No trail here shows it, and the reader of this canvas never saw it fall. */
function fellElsewhere(claim: Claim): boolean {
  return hasFallen(claim) && claim.settledIn !== undefined && claim.fellWithId === undefined;
}

/** A rejected option stays beside its siblings, unless a trail shows it or its parent fell too. */
function isDropped(graph: Graph, claim: Claim): boolean {
  if (!hasFallen(claim) || fellElsewhere(claim)) return false;
  const parent = hangsUnder(graph, claim);
  if (!claim.outcome || (parent && hasFallen(parent))) return true;
  const chain = new Set([claim]);
  for (const { successorId } of chain) {
    const next = successorId === undefined ? undefined : graph.lookup.claims.get(successorId);
    if (next?.home) return false;
    if (next && !hasFallen(next)) return !isHidden(next);
    if (next) chain.add(next);
  }
  return false;
}

/** A settled question's other options wait behind its count, with their parts, until one matters again. */
function isSetAside(graph: Graph, claim: Claim, { keptClaimIds }: MapChoices): boolean {
  if (!hangsUnder(graph, claim)) return false;
  for (const each of [claim, ...allAbove(graph, claim)]) {
    const isJustSaid = [each.evidence.at(-1), each.statusEvidence].some(
      (quote) => quote?.turnNumber === graph.lastTurn,
    );
    const matters = isJustSaid || each.mark === "pinned" || each.fallenPremiseIds.length > 0;
    if (matters || keptClaimIds?.has(each.id) || fellElsewhere(each)) return false;
    const isOther = each.outcome !== undefined && each.outcome !== "chosen";
    if (isOther && hangsUnder(graph, each)?.status === "answered") return true;
  }
  return false;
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

interface Ranking {
  /** These come before the topics. */
  urgent: Claim[];
  binding: Claim[];
  decisions: Claim[];
  /** Made as they are asked for, since room runs out long before they do. */
  remaining: () => Iterable<Claim>;
}

/** The claims in the order that they get room. One may come more than once. */
function ranking(graph: Graph, claims: Claim[]): Ranking {
  const inConflict = new Set(conflictsIn(graph).flat());
  const isLimit = ({ type, status }: Claim): boolean =>
    status === "active" && (type === "rule" || type === "constraint");
  // A part is shown as one of its whole's list, and not as one more decision.
  const isDecided = (claim: Claim): boolean =>
    claim.status === "active" && isDecision(claim) && claim.wholeId === undefined;
  const isOpen = (claim: Claim): boolean =>
    claim.status === "active" &&
    (claim.type === "question" || claim.type === "action") &&
    reportsOn(graph, claim).length === 0;
  const priority = (claim: Claim): 0 | 1 | 2 | 3 => {
    const isListed = claim.author === "assistant" && hangsUnder(graph, claim);
    if (claim.lastTurn === graph.lastTurn && !isListed) return 0;
    if (claim.mark === "pinned") return 1;
    const isShaken = claim.fallenPremiseIds.length > 0 && !isDropped(graph, claim);
    const isTroubled = isShaken || inConflict.has(claim) || fellElsewhere(claim);
    return isDecided(claim) || isOpen(claim) || isTroubled ? 2 : 3;
  };
  const recent = byRecency(claims);
  const tiers: [Claim[], Claim[], Claim[], Claim[]] = [[], [], [], []];
  for (const claim of recent) tiers[priority(claim)].push(claim);
  const [newest, pinned, open, rest] = tiers;

  const lists = new Map<Claim | undefined, Claim[]>();
  for (const claim of claims) {
    const parent = hangsUnder(graph, claim);
    if (parent) addTo(lists, parent, claim);
  }
  for (const items of lists.values())
    items.sort((a, b) => priority(a) - priority(b)).splice(LIST_ITEMS);
  const justNow = rest.filter(({ lastTurn }) => lastTurn === graph.lastTurn);
  const listed = new Set<Claim[] | undefined>();
  for (const each of [...newest, ...justNow, ...pinned, ...open])
    listed.add(lists.get(hangsUnder(graph, each))).add(lists.get(each));
  // The foremost list starts at once. The others wait for every decision to have its place.
  const [foremost = [], ...others] = [...listed].filter((items) => items !== undefined);
  const decisions = recent.filter(isDecided);
  const main = mainDecisionsFirst(graph).find((decision) => decisions.includes(decision));
  function* remaining(): Iterable<Claim> {
    for (const some of [newest, foremost.slice(0, FOREMOST_ITEMS), open, foremost, ...others])
      yield* some;
    for (const claim of rest) yield* lists.get(hangsUnder(graph, claim)) ?? [claim];
    yield* claims;
  }
  return {
    urgent: [...newest.slice(0, FOREMOST_NEWS), ...pinned, ...(main ? [main] : [])],
    // By turns with the decisions, so that neither kind crowds out the other.
    binding: recent.filter(isLimit).flatMap((limit, at) => [limit, ...decisions.slice(at, at + 1)]),
    decisions,
    remaining,
  };
}

function withinBound(
  graph: Graph,
  claims: Claim[],
  topics: Topic[],
  { keptClaimIds, keptTopicIds }: MapChoices,
): { claims: Set<Claim>; topicIds: Set<string> } {
  const { urgent, binding, decisions, remaining } = ranking(graph, claims);
  const eligible = new Set(claims);
  const chosen = { claims: new Set<Claim>(), topicIds: new Set<string>() };
  const room = (): number => LIMITS.mapNodes - 1 - chosen.claims.size - chosen.topicIds.size;
  const addClaim = (claim: Claim): void => {
    const topicId = branchIdOf(graph, claim);
    const needed = chosen.topicIds.has(topicId) ? 1 : 2;
    if (room() < needed) return;
    // It comes after the nearest of those that it belongs to. An answer that is no option reads well alone.
    const line = [claim];
    for (const each of line) {
      const parent = parentOf(graph, each);
      if (parent && eligible.has(parent) && !chosen.claims.has(parent)) line.push(parent);
    }
    chosen.topicIds.add(topicId);
    for (const each of line.slice(0, FOREMOST_ITEMS).reverse())
      if (room() > 0) chosen.claims.add(each);
  };
  const addTopic = ({ id }: Topic): void => {
    if (room() > 0) chosen.topicIds.add(id);
  };
  /** For the topics that still have none. */
  const addFirstClaims = (): void => {
    const served = new Set([...chosen.claims].map((claim) => branchIdOf(graph, claim)));
    for (const claim of [...decisions, ...remaining()]) {
      const topicId = branchIdOf(graph, claim);
      if (served.has(topicId) || hasFallen(hangsUnder(graph, claim) ?? claim)) continue;
      addClaim(claim);
      served.add(topicId);
    }
  };
  const fill = (): void => {
    urgent.forEach(addClaim);
    // Where the topics are too many, bare titles would only crowd out what was decided.
    const haveRoom = topics.filter(({ id }) => !chosen.topicIds.has(id)).length <= room();
    if (haveRoom) topics.forEach(addTopic);
    binding.forEach(addClaim);
    if (haveRoom) addFirstClaims();
    for (const claim of remaining()) {
      if (room() === 0) return;
      addClaim(claim);
    }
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
