import type { Origin } from "../../../protocol/graph/elsewhere.ts";
import type { Match } from "../../../protocol/wire/library.ts";
import type { ProjectItem } from "../../../protocol/wire/project.ts";
import { linkTo, linkToCanvasAt } from "../../connection/address.ts";

export function linkToItem({ canvasId, claimId }: ProjectItem): string {
  return linkToCanvasAt(canvasId, { kind: "claim", id: claimId });
}

/** Offsets, never words: the browser keeps addresses out of an erasure's reach. */
export function linkToMatch(match: Match): string {
  const { canvasId, kind, id } = match;
  if (!("sourceRanges" in match))
    return linkToCanvasAt(canvasId, kind === "claim" ? { kind, id } : undefined);
  const found = [id, kind, ...match.sourceRanges.map((range) => range.join("-"))].join(".");
  return `${linkToCanvasAt(canvasId, { kind: "turn", id })}&${new URLSearchParams({ found })}`;
}

/** To the turn, or else to the claim that the words are about. */
export function linkToSaying({ canvasId, turnId }: Origin, item: ProjectItem): string {
  if (canvasId && turnId) return linkToCanvasAt(canvasId, { kind: "turn", id: turnId });
  return canvasId && canvasId !== item.canvasId ? linkTo(canvasId) : linkToItem(item);
}
