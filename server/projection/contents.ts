// What a projection has to say, before it is fitted: everything, or only what differs from an earlier graph.
import { LIMITS } from "../../protocol/base/limits.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { isDecision, mainDecisionsFirst } from "../../protocol/graph/decisions.ts";
import {
  byRecency,
  isHidden,
  type Claim,
  type Graph,
  type Topic,
} from "../../protocol/graph/graph.ts";
import { bytesOf } from "./fit.ts";
import { candidateLines, claimLine, flagsIn, relationLines, userChoiceLines } from "./lines.ts";

/** Each list comes most important first. */
export interface Contents {
  overview: string;
  /** The rules, constraints and standing decisions of a canvas that is too long to be shown whole. */
  held: Claim[];
  claims: Claim[];
  topics: Topic[];
  relations: (shownIds: ReadonlySet<string>) => string[];
  flags: string[];
  candidates: string[];
  userChoices: string[];
  gone: string[];
}

const flagLines = (graph: Graph): string[] => flagsIn(graph).map(({ line }) => line);

/** A contradiction shows as a flag while it matters, and `supersedes` in its claim's status. */
function linkLines(graph: Graph, shownIds?: ReadonlySet<string>): string[] {
  return relationLines(
    graph,
    ({ fromId, type }) =>
      type !== "contradicts" && type !== "supersedes" && (shownIds?.has(fromId) ?? true),
  );
}

/** Past this, a projection may have to shorten its claims. */
const ROOMY_BYTES = 3_000;

function isTooLong({ claims }: Graph): boolean {
  return (
    claims.length > LIMITS.projectionClaims ||
    bytesOf(claims.map((claim) => claimLine(claim))) > ROOMY_BYTES
  );
}

function heldIn(graph: Graph): Claim[] {
  const standing = byRecency(graph.claims).filter((claim) => !hasFallen(claim) && !isHidden(claim));
  return [
    ...standing.filter(({ type }) => type === "rule"),
    ...standing.filter(({ type }) => type === "constraint"),
    ...mainDecisionsFirst(graph),
    ...standing.filter(isDecision),
  ];
}

export function wholeContents(graph: Graph): Contents {
  const held = new Set(isTooLong(graph) ? heldIn(graph) : []);
  return {
    overview: graph.overview,
    held: [...held],
    claims: byRecency(graph.claims).filter((claim) => !held.has(claim)),
    topics: byRecency(graph.topics),
    relations: (shownIds) => linkLines(graph, shownIds).reverse(),
    flags: flagLines(graph).reverse(),
    candidates: candidateLines(graph).reverse(),
    userChoices: userChoiceLines(graph).reverse(),
    gone: [],
  };
}

const NO_CHANGES: Contents = {
  overview: "",
  held: [],
  claims: [],
  topics: [],
  relations: () => [],
  flags: [],
  candidates: [],
  userChoices: [],
  gone: [],
};

export function changedContents(before: Graph, now: Graph): Contents {
  if (before === now) return NO_CHANGES;
  const compared = (linesOf: (graph: Graph) => string[]): Difference =>
    differenceOf(linesOf(before), linesOf(now));
  const { claims, topics } = before.lookup;
  const hasChanged = (claim: Claim): boolean => {
    const earlier = claims.get(claim.id);
    if (earlier === claim) return false;
    return (
      earlier?.primaryTopicId !== claim.primaryTopicId ||
      earlier.text !== claim.text ||
      claimLine(earlier) !== claimLine(claim)
    );
  };
  const isGone = ({ id }: Claim | Topic): boolean => {
    const claim = now.lookup.claims.get(id);
    return (!claim || claim.home !== undefined) && !now.lookup.topics.has(id);
  };
  const [links, flags, choices] = [
    compared(linkLines),
    compared(flagLines),
    compared(userChoiceLines),
  ];
  const [were, are] = [candidateLines(before), candidateLines(now)];
  const named = (line: string): string => `candidate ${line.split(":")[0]}`;
  return {
    overview: now.overview === before.overview ? "" : now.overview,
    held: [],
    claims: byRecency(now.claims.filter(hasChanged)),
    topics: byRecency(now.topics.filter(({ id, title }) => topics.get(id)?.title !== title)),
    relations: () => links.added,
    flags: flags.added,
    candidates: differenceOf(were, are).added,
    userChoices: [...choices.added, ...choices.gone.map((line) => `undid: ${line}`)],
    gone: [
      ...[...before.topics, ...before.claims]
        .filter(isGone)
        .map(({ id }) => id)
        .reverse(),
      ...flags.gone,
      ...links.gone,
      ...differenceOf(were.map(named), are.map(named)).gone,
    ],
  };
}

/** Each list comes last line first. */
interface Difference {
  added: string[];
  gone: string[];
}

function differenceOf(before: string[], now: string[]): Difference {
  const onlyIn = (lines: string[], other: Set<string>): string[] =>
    lines.filter((line) => !other.has(line)).reverse();
  return { added: onlyIn(now, new Set(before)), gone: onlyIn(before, new Set(now)) };
}
