const query = new URLSearchParams(location.search);

export const address = {
  canvasId: query.get("session"),
  libraryKey: query.get("key"),
  language: query.get("lang"),
};

/** A link to a canvas, or with no id, to the library. It keeps the key and the language. */
export function linkTo(canvasId?: string): string {
  const next = new URLSearchParams(canvasId ? { session: canvasId } : {});
  if (address.libraryKey) next.set("key", address.libraryKey);
  if (address.language) next.set("lang", address.language);
  return `/?${next}`;
}
