// What travels beside the bodies.

export const HEADER = {
  /** The `updatedAt` of a revision, which tells it from the same number in another history. */
  updatedAt: "Vibe-Canvas-Updated-At",
  servedBy: "Vibe-Canvas-Served-By",
} as const;

/** The plugin in a chat, a command in a terminal, or a command whose canvas ends with it. */
export const SERVED_BY = ["chat", "terminal", "temporary"] as const;

export type ServedBy = (typeof SERVED_BY)[number];

/** A date in a file that was edited may hold characters that a header cannot. */
export function headerValueOf(date: string): string {
  return encodeURI(date);
}
