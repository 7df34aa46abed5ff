// Follows what replaced a claim, from canvas to canvas, to what stands now.
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { chainFrom } from "../project/chain.ts";
import type { Scored } from "./score.ts";
import { copiesOf, twinChooser } from "./twins.ts";

export type SuccessorOf = (hit: Scored) => Scored | undefined;

export function isFallen({ passage: { found } }: Scored): boolean {
  return found.kind === "claim" ? hasFallen(found) : "isOutdated" in found;
}

/** It finds none if the last of the chain has fallen too, or if one on the way is hidden. */
export function successorFinder(all: Scored[]): SuccessorOf {
  const wanted = new Set(all.map(({ passage }) => passage.successor?.claimId));
  const claims = new Map<string, Scored>();
  for (const each of all) {
    const { kind, id } = each.passage.found;
    if (kind === "claim" && wanted.has(id)) claims.set(`${each.canvas.canvasId}/${id}`, each);
  }
  const successors = [...claims.values()];
  const copyOf = twinChooser([...successors, ...copiesOf(successors, all)]);
  const nextOf = ({ passage: { successor } }: Scored): Scored | undefined => {
    const next = successor && claims.get(`${successor.canvasId}/${successor.claimId}`);
    if (!next) return undefined;
    // A fork may since have replaced or reworded its copy.
    const copy = copyOf(next);
    return (copy.passage.changedAt ?? "") > (next.passage.changedAt ?? "") ? copy : next;
  };
  return (hit) => {
    const first = nextOf(hit);
    const last =
      first && chainFrom(first, (step) => (isFallen(step) ? nextOf(step) : undefined)).at(-1);
    return last && !isFallen(last) ? last : undefined;
  };
}
