// A fork or a second import repeats a claim. Its copies are twins, and the one that was changed last counts.
import { latestOf } from "../../protocol/base/text.ts";
import { isHidden, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { digest } from "../base/digest.ts";
import { sayingIn, sayingOf, settledElsewhere, settlingOf } from "./origins.ts";

/** Sorts after every time. What the user hid in one copy must not leave through another. */
export const FOR_GOOD = "~";

/** One copy for each key, in the order in which the keys first came. */
export function chooseCopies<Copy, Key>(
  copies: Copy[],
  keyOf: (copy: Copy) => Key,
  outranks: (copy: Copy, known: Copy) => boolean,
): Map<Key, Copy> {
  const chosen = new Map<Key, Copy>();
  for (const copy of copies) {
    const key = keyOf(copy);
    const known = chosen.get(key);
    if (known === undefined || outranks(copy, known)) chosen.set(key, copy);
  }
  return chosen;
}

const places = new WeakMap<Graph, Map<string, string>>();

/**
 * When and where in its message a claim first came up, with no words. Claims that share that are told
 * apart by their order. `whole` is the graph before the gate, which moves and drops quotes.
 */
export function placeOf(whole: Graph, claimId: string): string {
  let known = places.get(whole);
  if (!known) {
    const counts = new Map<string, number>();
    known = new Map(
      whole.claims.map(({ id, evidence, proposals, lastTurn, type }) => {
        const first = proposals[0] ?? evidence[0];
        const kind = type === "question" || type === "action" ? type : "";
        const place = `${sayingIn(whole, first?.turnNumber ?? lastTurn).at} ${kind} ${first?.start}`;
        counts.set(place, (counts.get(place) ?? 0) + 1);
        return [id, `${place} ${counts.get(place)}`];
      }),
    );
    places.set(whole, known);
  }
  return known.get(claimId) ?? "";
}

const twins = new WeakMap<Claim, { place: string; twin: string }>();

/** Two conversations may share an instant, so the words count too. */
export function twinOf(whole: Graph, claimId: string): string {
  const [claim, place] = [whole.lookup.claims.get(claimId), placeOf(whole, claimId)];
  const known = claim && twins.get(claim);
  if (known?.place === place) return known.twin;
  const words = (claim?.proposals[0] ?? claim?.evidence[0])?.quote ?? claim?.text;
  const twin = digest(`${place} ${words}`);
  if (claim) twins.set(claim, { place, twin });
  return twin;
}

/** Its wording, type or status. To quote it again changes nothing. */
export function changedAt(graph: Graph, claim: Claim): string {
  if (isHidden(claim)) return FOR_GOOD;
  const { retyped } = claim;
  return latestOf([
    sayingOf(graph, claim).at,
    settlingOf(graph, claim)?.at,
    settledElsewhere(graph, claim)?.at,
    retyped && (retyped.at ?? sayingIn(graph, retyped.turnNumber).at),
  ]);
}
