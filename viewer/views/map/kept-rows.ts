import type { BoundedMap } from "../../../protocol/layout/bound.ts";

export interface Rows {
  claimIds: ReadonlySet<string>;
  topicIds: ReadonlySet<string>;
}

/**
 * The map that the bound `chose`, with the `kept` rows put back from the `whole` map. Whatever would
 * come between two `still` rows waits, and is counted with what the bound left out.
 */
export function keepingRows(
  chose: BoundedMap,
  whole: BoundedMap,
  kept: Rows,
  still: Rows,
): BoundedMap {
  const has = ({ claimIds, topicIds }: Rows, { id, isTopic }: Row): boolean =>
    (isTopic ? topicIds : claimIds).has(id);
  const chosen = rowsOf(chose);
  const order = whole.branches.flatMap(({ topic, claims }): Row[] => [
    { id: topic.id, isTopic: true },
    ...claims.map(({ id }) => ({ id, isTopic: false })),
  ]);
  const first = order.findIndex((row) => has(still, row));
  const last = order.findLastIndex((row) => has(still, row));
  const shown = { claimIds: new Set<string>(), topicIds: new Set<string>() };
  for (const [index, row] of order.entries()) {
    if (has(kept, row) || has(still, row) || (has(chosen, row) && (index < first || index > last)))
      (row.isTopic ? shown.topicIds : shown.claimIds).add(row.id);
  }

  const map: BoundedMap = { branches: [], moreTopics: 0, moreClaims: 0, moreHidden: 0 };
  for (const branch of whole.branches) {
    const claims = branch.claims.filter(({ id }) => shown.claimIds.has(id));
    const more = branch.claims.length - claims.length;
    if (claims.length > 0 || shown.topicIds.has(branch.topic.id))
      map.branches.push({ ...branch, claims, more });
    else {
      map.moreTopics += 1;
      map.moreClaims += more;
      map.moreHidden += branch.hidden;
    }
  }
  return map;
}

interface Row {
  id: string;
  isTopic: boolean;
}

export const NO_ROWS: Rows = { claimIds: new Set(), topicIds: new Set() };

export function rowsOf({ branches }: BoundedMap): Rows {
  return {
    claimIds: new Set(branches.flatMap(({ claims }) => claims.map(({ id }) => id))),
    topicIds: new Set(branches.map(({ topic }) => topic.id)),
  };
}
