// Knows an erased text again without keeping it: by its length, a salted hash, and a few bits that spare most hashing.
import { createHash, randomBytes } from "node:crypto";
import type { Erasure, Range } from "../../protocol/facts/session.ts";
import { oneLine } from "../../protocol/text.ts";

const MULTIPLIER = 16_777_619;
const CHECK_SHIFT = 20;

/** In lower case, unit for unit, so that a place in it is a place in `text`. */
export function folded(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");
}

/** The text as it may stand in a wording, in an id, or as typed on another system. */
export function erasuresOf(text: string): Erasure[] {
  const spaced = [
    text,
    oneLine(text),
    text.replace(/\r?\n/g, "\n"),
    text.replace(/\r?\n/g, "\r\n"),
  ];
  const joined = ["-", "_"].map((sign) => oneLine(text).replaceAll(" ", sign));
  const forms = [...spaced, ...joined].flatMap((form) => [
    form,
    form.normalize("NFC"),
    form.normalize("NFD"),
  ]);
  return [...new Set(forms.map(folded))].map((form) => {
    const salt = randomBytes(9).toString("base64url");
    let rolling = 0;
    for (let at = 0; at < form.length; at++) rolling = roll(rolling, form.charCodeAt(at));
    return { length: form.length, check: checkOf(rolling), salt, hash: hashOf(salt, form) };
  });
}

/** Every place where one of the erased texts stands. */
export function rangesOf(erasures: Erasure[], text: string): Range[] {
  const ranges: Range[] = [];
  let haystack: string | undefined;
  for (const { length, check, salt, hash } of erasures) {
    if (length > text.length) continue;
    haystack ??= folded(text);
    let [rolling, leaving] = [0, 1];
    for (let at = 0; at < haystack.length; at++) {
      rolling = roll(rolling, haystack.charCodeAt(at));
      if (at < length) leaving = Math.imul(leaving, MULTIPLIER);
      else rolling = (rolling - Math.imul(haystack.charCodeAt(at - length), leaving)) | 0;
      const start = at + 1 - length;
      if (
        start >= 0 &&
        checkOf(rolling) === check &&
        hashOf(salt, haystack.slice(start, at + 1)) === hash
      )
        ranges.push([start, at + 1]);
    }
  }
  return ranges;
}

function roll(hash: number, unit: number): number {
  return (Math.imul(hash, MULTIPLIER) + unit) | 0;
}

function checkOf(rolling: number): number {
  return Math.imul(rolling, 0x9e3779b1) >>> CHECK_SHIFT;
}

function hashOf(salt: string, text: string): string {
  return createHash("sha256").update(salt).update(text, "utf16le").digest("base64url").slice(0, 22);
}
