// The general test for a credential of no known shape: it is noise, or it is called one.
import type { Range } from "../../protocol/facts/session.ts";

const { raw } = String;
/** A reply may escape a key's signs. */
const TOKEN = /(?:[\w+/-]|\\[_+-]){16,}={0,2}/g;
/** Longer noise is encoded data, such as a picture. */
const LONGEST_KEY = 512;
/** Of random letters and digits about every second starts a new piece; in a name, every fourth or fewer. */
const CHANGES_A_CHARACTER = 0.3;
const SHORTEST_NOISE = 14;
const FEWEST_CHANGES = 5;
const MOST_IN_WORDS = 0.6;
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const HEX = /^(?:0x)?(?:[\da-f]+|[\dA-F]+)$/;
const TIME = /^\d+T\d+Z?$/;
const CHECKSUM = /^(?:sha\d+|md5)-/;

const NAME = raw`pass(?:word|wd|phrase|code)|secret|token|(?:api|access|secret|private|auth|license|signing)[ _-]?key|[_-]key|[_-]pass|[_-]pwd|密码|密钥|口令`;
const NAMED = new RegExp(
  raw`(?:(?:${NAME})["'\x60*]{0,2}(?:[ \t]{0,8}(?:=>|[:=：是为])| is:?(?= ))|\bbearer(?= ))[ \t]{0,8}["'\x60*“]{0,2}([!#-&(-_a-~]{6,200})`,
  "dgi",
);
/** As a `.env` file has it, where even a plain word is the secret. */
const ASSIGNED =
  /\b[A-Z_]{0,40}(?:PASSWORD|PASSWD|_PASS|SECRET|TOKEN|API_KEY)=["']?([^\s"'`]{4,200})/dg;
const STANDS_FOR_ONE =
  /^[$<{%[(]|^(?:your|my)[_-]|^(?:x{3}|\*{3}|\.{3})|^(?:true|false|null|none)$|█/i;
const CODE_OR_PLACE = /^[\w.]+[([<]|^[a-z_]+(?:\.[a-z_]\w*)+$|^[~.]*\/[a-z]+\/|:\/\//i;

export function keyLikeRanges(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const end = index + token.length;
    if (isNoise(token.replaceAll("\\", "")) && !isInPath(token, text, index, end))
      ranges.push([index, end]);
  }
  for (const match of text.matchAll(NAMED)) {
    const [start = 0] = match.indices?.[1] ?? [];
    const [value = ""] = (match[1] ?? "").split(/&\w+=|[.,;:)\]}*]*$/);
    if (isUnlikeAWord(value) && isLiteral(value)) ranges.push([start, start + value.length]);
  }
  for (const { 0: whole, 1: value = "", index } of text.matchAll(ASSIGNED))
    if (!isUnlikeAWord(value) && isLiteral(value)) ranges.push([index, index + whole.length]);
  return ranges;
}

/** Only such a value is a credential by itself. A password that is a word counts only with its name. */
export function isUnlikeAWord(value: string): boolean {
  return (
    value.length >= 6 &&
    /[a-z]/i.test(value) &&
    /\d/.test(value) &&
    !/^\d+-?[a-z]+$|^0x[\dA-Fa-f]{1,8}$/.test(value)
  );
}

function isLiteral(value: string): boolean {
  return !STANDS_FOR_ONE.test(value) && !CODE_OR_PLACE.test(value);
}

function isNoise(token: string): boolean {
  if (token.length > LONGEST_KEY || CHECKSUM.test(token)) return false;
  if (/^sk[-_](?=.*\d)(?=.*[A-Z])/.test(token)) return true;
  const parts = token.split(/[^a-z\d]+/i).filter((part) => !HEX.test(part) && !TIME.test(part));
  // A prefix such as `sk_live_` is no part of the noise.
  const mixed = parts.map((part) => part.match(PIECE) ?? []).filter(({ length }) => length > 1);
  const pieces = mixed.flat();
  const length = pieces.join("").length;
  const changes = pieces.length - mixed.length;
  const inWords = pieces.filter(isWordLike).join("").length;
  if (length < SHORTEST_NOISE || changes < FEWEST_CHANGES || inWords > length * MOST_IN_WORDS)
    return false;
  if (/[a-z]/.test(pieces.join("")) && /[A-Z]/.test(pieces.join("")))
    return changes >= length * CHANGES_A_CHARACTER;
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
function isInPath(token: string, text: string, start: number, end: number): boolean {
  const hasFolder = token.includes("/") && /(?:^|\/)[a-z][a-z_-]{2,}(?:\/|$)/.test(token);
  const isFile = /^\.[a-z]{1,5}\b/.test(text.slice(end, end + 7));
  const isInAddress = /(?:\/\/|\\)[^\s"'?#=]*$/.test(
    text.slice(Math.max(0, start - 200), start).replace(/\\[nrt_*]/g, " "),
  );
  return hasFolder || isFile || isInAddress || text.endsWith(";base64,", start);
}
