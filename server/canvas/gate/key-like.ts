// The general test for a credential of no known shape: its letters and digits are noise.
import type { Range } from "../../../protocol/facts/session.ts";

/** A reply may escape a key's signs. */
const TOKEN = /(?:[\w+/-]|\\[_+-]){16,}={0,2}/g;
/** Longer noise is encoded data, such as a picture. */
const LONGEST_KEY = 512;
const SHORTEST_NOISE = 14;
/** Of random letters and digits about every second starts a new piece; in a name, every fourth or fewer. */
const CHANGES_A_CHARACTER = 0.3;
const FEWEST_CHANGES = 5;
const MOST_IN_WORDS = 0.6;
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const HEX_OR_TIME = /^(?:(?:0x)?(?:[\da-f]+|[\dA-F]+)|\d+T\d+Z?)$/;
/** Checksums, and the ids that payment and model services give their objects. */
const PUBLIC =
  /^(?:(?:sha\d+|md5)-|(?:price|prod|cus|sub|evt|pi|ch|in|acct|msg|toolu|call|req|resp)_[^_]+$)/;

export function noiseIn(text: string): Range[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }): Range[] =>
    isNoise(token.replaceAll("\\", "")) && !isInPath(token, text, index)
      ? [[index, index + token.length]]
      : [],
  );
}

/** Nothing else is spelt like it, and nobody could guess it from its hash. */
export function isUnguessable(secret: string): boolean {
  const pieces = secret.match(PIECE) ?? [];
  const others = pieces.filter((piece) => !isWordLike(piece) && piece.length <= 8);
  const isLongHex = /[\da-f]{24}/i.test(secret);
  return (
    isLongHex ||
    (secret.length >= 16 && pieces.length >= 5 && others.length >= 3) ||
    isNoise(secret)
  );
}

function isNoise(token: string): boolean {
  if (token.length > LONGEST_KEY || PUBLIC.test(token)) return false;
  if (/^sk[-_](?=.*\d)(?=.*[A-Z]).{12}/.test(token)) return true;
  // A prefix such as `sk_live_` is no part of the noise.
  const mixed = token
    .split(/[^a-z\d]+/i)
    .filter((part) => !HEX_OR_TIME.test(part))
    .map((part) => part.match(PIECE) ?? [])
    .filter(({ length }) => length > 1);
  const pieces = mixed.flat();
  const noise = pieces.join("");
  const changes = pieces.length - mixed.length;
  const isWords = pieces.filter(isWordLike).join("").length > noise.length * MOST_IN_WORDS;
  if (noise.length < SHORTEST_NOISE || changes < FEWEST_CHANGES || isWords) return false;
  if (/[a-z]/.test(noise) && /[A-Z]/.test(noise))
    return changes >= noise.length * CHANGES_A_CHARACTER;
  // In one case only digits break the letters, and short mixed parts name machines and builds.
  return mixed.some(
    (part) => part.length > FEWEST_CHANGES && part.join("").length >= SHORTEST_NOISE,
  );
}

function isWordLike(piece: string): boolean {
  if (piece.length === 2) return /^(?:[AI][nst]|B[ey]|Id|If|O[fnr]|To|Up|is|to|on)$/.test(piece);
  return (
    /^[A-Z]?[a-z]+$/.test(piece) &&
    /[aeiouy]/i.test(piece) &&
    !/[^aeiouy]{4}|^.$|q[^u]/i.test(piece)
  );
}

/** A key may have slashes too, but no folder's name between them and no file's ending. */
function isInPath(token: string, text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - 200), start).replace(/\\[nrt_*]/g, " ");
  const after = text.slice(start + token.length, start + token.length + 7);
  return (
    (token.includes("/") && /(?:^|\/)[a-z][a-z_-]{2,}(?:\/|$)/.test(token)) ||
    /^\.[a-z]{1,5}\b/.test(after) ||
    /(?:\/\/|\\)[^\s"'?#=]*$|;base64,$/.test(before)
  );
}
