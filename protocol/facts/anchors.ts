// A ref is stored as places where its claim was noted. An id may hold words, and an erasure may rename it.
import type { Anchor } from "./operations.ts";
import type { Session } from "./session.ts";
import { SplitQuotes } from "./split-quotes.ts";

/** The first place and the last, so that erasing either turn leaves the other. */
export function anchorsOf(session: Session, isIt: (claimId: string) => boolean): Anchor[] {
  const splits = SplitQuotes.of(session);
  const all = session.turns.flatMap(({ id: turn, syncs }) =>
    syncs.flatMap(({ at, revision, operations }) =>
      operations.flatMap((operation, index) =>
        operation.op === "upsert_claim" && isIt(splits.holderOf(operation, turn))
          ? { canvas: session.createdAt, turn, at, revision, fromEnd: operations.length - index }
          : [],
      ),
    ),
  );
  return all.filter((_, index) => index === 0 || index === all.length - 1);
}

/** The id that was noted there. A fork has the places that it inherited. */
export function claimIdAt(session: Session, anchors: Anchor[]): string | undefined {
  for (const { canvas, turn, at, revision, fromEnd } of anchors) {
    if (canvas !== session.createdAt) continue;
    const operation = session.turns
      .find(({ id }) => id === turn)
      ?.syncs.find((sync) => sync.at === at && sync.revision === revision)
      ?.operations.at(-fromEnd);
    if (operation?.op === "upsert_claim") return SplitQuotes.of(session).holderOf(operation, turn);
  }
  return undefined;
}

export function keyOfAnchor({ canvas, turn, at, revision, fromEnd }: Anchor): string {
  return `${canvas} ${turn} ${at} ${revision} ${fromEnd}`;
}

export function shareAnAnchor(some: Anchor[], others: Anchor[]): boolean {
  return some.some((one) => others.some((other) => keyOfAnchor(one) === keyOfAnchor(other)));
}
