// A part of a design is decided when its whole is, and falls with it.
import { hasFallen } from "../base/vocabulary.ts";
import { isMendedSince, statusFor } from "./claim.ts";
import { isHidden, type Claim, type Graph, type Relation } from "./graph.ts";

/** A part belongs to the whole that was named last. Only `fresh` claims are changed, and a whole of theirs is among them. */
export function hangParts(
  fresh: ReadonlyMap<string, Claim>,
  relations: Relation[],
  upheldAt: (claimId: string) => number,
): void {
  const links = relations.filter(({ type, fromId }) => type === "part_of" && fresh.has(fromId));
  for (const { fromId, toId } of links.sort((one, other) => one.turnNumber - other.turnNumber)) {
    const [part, whole] = [fresh.get(fromId), fresh.get(toId)];
    if (part && whole && !lineOf(whole, fresh).includes(part)) part.wholeId = toId;
  }
  const parts = links.flatMap(({ fromId }) => fresh.get(fromId) ?? []);
  for (const line of parts.map((part) => lineOf(part, fresh).reverse())) {
    // The claim whose own fall this is.
    let fallen: Claim | undefined;
    for (const claim of line) {
      const isKept =
        upheldAt(claim.id) >= (fallen?.fellAt ?? 0) ||
        (fallen?.settledIn && isMendedSince(claim, fallen.settledIn.at));
      if (fallen && !isKept && (claim.status === "active" || claim.fellWithId)) fall(claim, fallen);
      else fallen = hasFallen(claim) ? claim : undefined;
    }
  }
}

function fall(part: Claim, whole: Claim): void {
  part.status = statusFor(part.type, whole.status);
  [part.fellWithId, part.fellAt] = [whole.id, whole.fellAt];
}

/** After the answers are known. Under an option that is not chosen, even a decision is only a part of that offer. */
export function settleParts(claims: ReadonlyMap<string, Claim>): void {
  const parts = [...claims.values()].filter(({ wholeId }) => wholeId !== undefined);
  for (const [part, whole] of parts
    .map((each) => lineOf(each, claims))
    .sort((a, b) => a.length - b.length)) {
    if (!part || !whole || hasFallen(part) || hasFallen(whole)) continue;
    const isOffered = whole.outcome === "open" || whole.outcome === "parked";
    if (isOffered && part.type === "decision") [part.type, part.outcome] = ["option", "open"];
    if (part.outcome === "chosen") continue;
    if (isOffered) part.fellAt ??= whole.fellAt;
    else if (
      part.outcome === "open" &&
      (whole.outcome ?? whole.type === "decision") &&
      !isAfterthought(part, whole)
    )
      part.outcome = "chosen";
  }
}

/** The assistant added it after the user last spoke of its whole. */
export function isAfterthought({ evidence, proposals: [proposal] }: Claim, whole: Claim): boolean {
  const last = whole.evidence.at(-1);
  const isLater = proposal && last && proposal.turnNumber >= last.turnNumber;
  return isLater === true && evidence.length === 0 && whole.mends.length === 0;
}

/** The claim, its whole, and so on up. */
export function lineOf(claim: Claim, claims: ReadonlyMap<string, Claim>): Claim[] {
  const line = [claim];
  for (const { wholeId } of line) {
    const whole = claims.get(wholeId ?? "");
    if (whole) line.push(whole);
  }
  return line;
}

export function wholeOf(graph: Graph, { wholeId }: Claim): Claim | undefined {
  const whole = graph.lookup.claims.get(wholeId ?? "");
  return whole && !isHidden(whole) ? whole : undefined;
}

/** In the order they came up. */
export function partsOf(graph: Graph, whole: Claim): Claim[] {
  return (graph.lookup.partsByWhole.get(whole.id) ?? []).filter((part) => !isHidden(part));
}
