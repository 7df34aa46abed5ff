// The status that a record's own text gives, as MADR and Nygard's form write it.
const STATED = [
  /^(?:[-*+]\s+)?\**(?:status|状态)\**\s*[:：]\**[ \t]*(\S.*)$/im,
  /^#+\s*(?:status|状态)\s*\n\s*([^\s#].*)$/im,
];
const ACCEPTED = /^(?:accepted|approved|adopted|已采纳|已接受)/i;
const LINK = /\[([^\]]*)\]\([^)]*\)/g;

/** In plain words. Undefined if it is accepted, or gives none. */
export function otherStatusIn(markdown: string): string | undefined {
  const stated = STATED.map((pattern) => pattern.exec(markdown)?.[1]).find(Boolean);
  const words = stated
    ?.replace(LINK, "$1")
    .replace(/["'*\\]/g, "")
    .trim();
  return words && !ACCEPTED.test(words) ? words : undefined;
}
