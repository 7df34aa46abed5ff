// What has changed between two states of a canvas, as a returning reader would ask it.
import { hasFallen } from "../base/vocabulary.ts";
import { isStandingDecision } from "./decisions.ts";
import { byRecency, isHidden, type Claim, type Graph } from "./graph.ts";

export const NEWS_KINDS = ["decided", "reversed", "answered", "done", "new"] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];

/** Each claim under one kind at most, the most recent first. A corrected claim counts as reversed. */
export function newsBetween(before: Graph, now: Graph): Record<NewsKind, Claim[]> {
  const news: Record<NewsKind, Claim[]> = {
    decided: [],
    reversed: [],
    answered: [],
    done: [],
    new: [],
  };
  const { claims } = before.lookup;
  for (const claim of byRecency(now.claims)) {
    const earlier =
      claims.get(claim.id) ?? claim.mergedIds.map((id) => claims.get(id)).find(Boolean);
    const kind = isHidden(claim) ? undefined : kindOf(claim, earlier);
    if (kind) news[kind].push(claim);
  }
  return news;
}

function kindOf(claim: Claim, earlier: Claim | undefined): NewsKind | undefined {
  const became = (holds: (claim: Claim) => boolean): boolean =>
    holds(claim) && !(earlier && holds(earlier));
  const isSettled = ({ status, reports }: Claim): boolean =>
    status === "answered" || status === "done" || reports.length > 0;
  if (became(hasFallen)) return "reversed";
  if (became(isStandingDecision)) return "decided";
  if (became(isSettled)) return claim.type === "question" ? "answered" : "done";
  if (!earlier) return "new";
  const isCorrected = claim.earlierWordings.includes(earlier.text);
  return isCorrected || claim.status !== earlier.status ? "reversed" : undefined;
}
