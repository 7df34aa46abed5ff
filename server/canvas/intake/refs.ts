// Finds the claim that a ref names: `1a2b3c4d/outbox`.
import { LIMITS } from "../../../protocol/base/limits.ts";
import { anchorsOf, claimIdAt } from "../../../protocol/facts/anchors.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import { Ledger } from "../../../protocol/ledger/ledger.ts";
import type { Referent } from "../../../protocol/operations/judges/refer.ts";
import type { Problem } from "../../../protocol/operations/judges/verdict.ts";
import { digest } from "../../base/digest.ts";

/** The workspace's canvases. A damaged one has no session. */
export interface Neighbours {
  canvasIds(): string[];
  peek(id: string): { readIfPossible(): Session | undefined };
}

/** Undefined for what is no ref. A canvas's own claim, or one that it inherited, is found by its id. */
export type RefFinder = (sentId: string) => Referent | { ownId: string } | Problem | undefined;

/** Not more of the id itself, which is the secret that opens a canvas. */
export function longStartOf(canvasId: string): string {
  return `${canvasId.slice(0, LIMITS.refCharacters)}.${digest(canvasId).slice(0, 4)}`;
}

/** The canvases that the start of a ref or an address may mean. */
export function canvasIdsAt(start: string, all: string[]): string[] {
  return all.filter(
    (id) =>
      id === start ||
      (start.includes(".") && longStartOf(id) === start) ||
      (start.length >= LIMITS.refCharacters && id.startsWith(start)),
  );
}

/** Undefined for an id that merely has a slash, such as `ci/cd`. */
export function readRef(
  ref: string,
  all: string[],
): { canvasIds: string[]; claimId: string } | undefined {
  const [, start = "", claimId = ""] = /^([\w.-]+)\/(.+)$/s.exec(ref) ?? [];
  const canvasIds = canvasIdsAt(start, all);
  return canvasIds.length > 0 || /^[\da-f]{8}(?:-[\da-f-]+)?$/.test(start)
    ? { canvasIds, claimId }
    : undefined;
}

export function refFinder(neighbours: Neighbours, ownId: string, own: Session): RefFinder {
  const read = new Map<string, { session: Session; ledger: Ledger } | undefined>();
  const readOnce = (id: string): ReturnType<typeof read.get> => {
    if (!read.has(id)) {
      const session = neighbours.peek(id).readIfPossible();
      read.set(id, session && { session, ledger: new Ledger().follow(session) });
    }
    return read.get(id);
  };
  return (ref) => {
    const named = ref.includes("/") && readRef(ref, neighbours.canvasIds());
    if (!named) return undefined;
    const { canvasIds, claimId } = named;
    const [canvasId] = canvasIds;
    if (canvasId === undefined) return { code: "unknown_ref", id: ref };
    if (canvasIds.length > 1) return { code: "ambiguous_ref", id: ref };
    if (canvasId === ownId) return { ownId: claimId };

    const other = readOnce(canvasId);
    if (!other) return { code: "unreadable_ref", id: ref };
    const { claims, names, marks } = other.ledger;
    const entry = claims.find(names.claims.canonical(claimId) ?? claimId);
    if (!entry) return { code: "unknown_ref", id: ref };
    if (marks.isHidden(entry.id)) return { code: "hidden", id: ref };
    const anchors = anchorsOf(other.session, (id) => claims.find(id) === entry);
    const inheritedId = claimIdAt(own, anchors);
    return inheritedId === undefined ? { ref, anchors, type: entry.type } : { ownId: inheritedId };
  };
}
