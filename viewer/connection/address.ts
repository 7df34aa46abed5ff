const query = new URLSearchParams(location.search);

export const address = {
  canvasId: query.get("session"),
  libraryKey: query.get("key"),
  language: query.get("lang"),
  claimId: query.get("claim") ?? undefined,
  turnId: query.get("turn") ?? undefined,
};

/** A link to a canvas, or with no id, to the library. It keeps the key and the language. */
export function linkTo(canvasId?: string): string {
  const next = new URLSearchParams(canvasId ? { session: canvasId } : {});
  if (address.libraryKey) next.set("key", address.libraryKey);
  if (address.language) next.set("lang", address.language);
  return `/?${next}`;
}

/** A link to a claim or a turn of any canvas. */
export function linkToCanvasAt(canvasId: string, goal?: { kind: string; id: string }): string {
  return linkTo(canvasId) + (goal ? `&${new URLSearchParams({ [goal.kind]: goal.id })}` : "");
}

/** This page's own address, at a claim or a turn. */
export function linkToPlace(goal?: { kind: string; id: string }): string {
  const next = new URLSearchParams(location.search);
  for (const kind of ["claim", "turn"]) {
    if (goal?.kind === kind) next.set(kind, goal.id);
    else next.delete(kind);
  }
  next.delete("found");
  return `?${next}`;
}
