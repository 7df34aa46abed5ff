// Finds a holding, and the copy of it that counts, among the canvases' holdings.
import type { Holding, Holdings } from "./holdings.ts";
import { chooseCopies } from "./twins.ts";

export interface Held {
  canvas: Pick<Holdings, "canvasId" | "canvasTitle">;
  holding: Holding;
}

/** Of the copies of one claim, the one that was changed last counts, or else the older canvas's. */
export function withoutTwins(newestFirst: Holdings[]): Held[] {
  const all: Held[] = [];
  for (const canvas of newestFirst)
    for (const holding of canvas.items) all.push({ canvas, holding });
  return counting(all);
}

/** The same for one claim, without a pass over all the others. */
export function latestCopyOf({ twin, place }: Holding, newestFirst: Holdings[]): Held | undefined {
  const copies = newestFirst
    .filter(({ span }) => span[0] <= place && place <= span[1])
    .flatMap((canvas) => {
      const holding = canvas.items.find((each) => each.twin === twin);
      return holding ? { canvas, holding } : [];
    });
  return counting(copies)[0];
}

export function heldIn(canvas: Holdings | undefined, claimId: string): Held | undefined {
  const holding = canvas?.items.find((each) => each.claimId === claimId);
  return canvas && holding && { canvas, holding };
}

function counting(copies: Held[]): Held[] {
  const chosen = chooseCopies(
    copies,
    ({ holding }) => holding.twin,
    (copy, known) => copy.holding.changedAt >= known.holding.changedAt,
  );
  return [...chosen.values()];
}
