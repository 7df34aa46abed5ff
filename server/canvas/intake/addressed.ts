// A turn's address may name its canvas as a ref does: `@1a2b3c4d/t7 picked`.
import { CanvasError } from "../../../protocol/base/errors.ts";
import { clip } from "../../../protocol/base/text.ts";
import { canvasIdsAt } from "./refs.ts";
import type { TurnCall } from "./sync-call.ts";

/** Blocks in a row that are for one canvas, each under its plain turn id. */
export interface AddressedBlocks {
  /** What stands before the slash. */
  start: string;
  blocks: TurnCall[];
}

export function readAddress(address: string): { start?: string; turnId: string } {
  const [, start, turnId = address] = /^([^/]+)\/(.+)$/s.exec(address) ?? [];
  return { start, turnId };
}

/**
 * A plain id below an address is of that same canvas, since a model may shorten what it repeats.
 * In a task that has a canvas too, it is `unclear` which is meant.
 */
export function splitByCanvas(
  blocks: TurnCall[],
  hasOwn: boolean,
): { own: TurnCall[]; others: AddressedBlocks[]; unclear: string[] } {
  const own: TurnCall[] = [];
  const others: AddressedBlocks[] = [];
  const unclear: string[] = [];
  for (const block of blocks) {
    const { start, turnId } = readAddress(block.turnId ?? "");
    if (start !== undefined && start !== others.at(-1)?.start) others.push({ start, blocks: [] });
    if (start === undefined && hasOwn && others.length > 0) unclear.push(turnId);
    else (others.at(-1)?.blocks ?? own).push({ ...block, turnId });
  }
  return { own, others, unclear };
}

/** The notes' reader puts an address in lower case, which a renamed canvas's id may not be in. */
export function canvasIdAt(start: string, all: string[]): string {
  const cased = all.find((id) => id.toLowerCase().startsWith(start))?.slice(0, start.length);
  const [canvasId, another] = canvasIdsAt(cased ?? start, all);
  if (canvasId !== undefined && another === undefined) return canvasId;
  throw new CanvasError(
    "not_found",
    `${another ? "Several canvases' ids start" : "No canvas's id starts"} with "${clip(start, 60)}". Copy the turn's address as it was given.`,
  );
}
