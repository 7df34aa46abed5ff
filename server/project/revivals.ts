// The claims of a canvas that take up something which had been ruled out before.
import { proposedIn } from "../../protocol/graph/decisions.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { trailOf } from "../../protocol/graph/relations.ts";
import type { ProjectItem, Revival } from "../../protocol/wire/project.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { revives, wantedBy } from "./mentions.ts";
import { sayingIn } from "./origins.ts";
import { fallenIn, revivedBy, type Fallen } from "./ruled-out.ts";
import { Rulings, type Ruling } from "./rulings.ts";

const known = new WeakMap<Fallen[], WeakMap<Claim, Fallen[]>>();

/** The project must have been followed. A claim has the best of its matches alone. */
export async function revivalsIn(
  workspace: Workspace,
  graph: Graph,
  claims = graph.claims,
): Promise<(Ruling & { claimId: string })[]> {
  const fallen = await fallenIn(workspace);
  const matches = known.get(fallen) ?? new WeakMap<Claim, Fallen[]>();
  known.set(fallen, matches);
  const matched = claims.filter((claim) => {
    if (!matches.has(claim)) matches.set(claim, revivedBy(claim, fallen));
    return matches.get(claim)?.length;
  });
  if (matched.length === 0) return [];
  const rulings = await Rulings.of(workspace);
  return matched.flatMap((claim) => {
    const { at } = sayingIn(graph, proposedIn(claim) ?? claim.lastTurn);
    // What replaces a thing is often worded much like it.
    const replaces = ({ ref, claimId, canvasId }: ProjectItem): boolean =>
      trailOf(graph, claim).some(({ id, home }) =>
        home ? id === ref : id === claimId && canvasId === graph.id,
      );
    const wanted = wantedBy(claim.text);
    const found = rulings.standingAt(at, matches.get(claim) ?? [], (cues) => revives(wanted, cues));
    for (const ruling of found) if (!replaces(ruling.item)) return { claimId: claim.id, ...ruling };
    return [];
  });
}

/** As much as the page shows. It leads to the claim, or to the turn of another canvas that ruled it out. */
export function revivalOf({ claimId, item }: { claimId: string; item: ProjectItem }): Revival {
  const { text, reasons, fellIn, canvasId, canvasTitle, at, quote } = item;
  const isAtHome = !fellIn || fellIn.canvasId === canvasId;
  const where = isAtHome ? { canvasId, canvasTitle, at, quote, claimId: item.claimId } : fellIn;
  return { claimId, item: { text, reason: reasons[0], where } };
}
