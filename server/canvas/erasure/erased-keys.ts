// Knows an erased key again without keeping it: by its length, a salted hash, and a few bits that spare most hashing.
import { createHash, randomBytes } from "node:crypto";
import { addTo } from "../../../protocol/base/collections.ts";
import type { Erasure, Range } from "../../../protocol/facts/session.ts";
import { isUnguessable } from "../gate/key-like.ts";
import type { Finder } from "../gate/occurrences.ts";
import { Reading, waysToRead } from "../gate/reading.ts";

const MULTIPLIER = 16_777_619;
const CHECK_SHIFT = 20;

/** `known`, with each of `credentials` that could not be guessed from its hash. */
export function withErasedKeys(known: Erasure[], credentials: string[]): Erasure[] {
  const salt = known[0]?.salt ?? randomBytes(9).toString("base64url");
  const byHash = new Map(known.map((erasure) => [erasure.hash, erasure]));
  for (const credential of credentials.filter(isUnguessable)) {
    const { skeleton } = new Reading(credential, { decodes: false, dropsJoiners: false });
    let rolling = 0;
    for (let at = 0; at < skeleton.length; at++) rolling = roll(rolling, skeleton.charCodeAt(at));
    const hash = hashOf(salt, skeleton);
    byHash.set(hash, { length: skeleton.length, check: checkOf(rolling), salt, hash });
  }
  return [...byHash.values()];
}

export function erasedKeyFinder(erasures: Erasure[]): Finder {
  const byCheck = new Map<number, Erasure[]>();
  for (const erasure of erasures) addTo(byCheck, erasure.check, erasure);
  const lengths = [...new Set(erasures.map(({ length }) => length))];
  return (text) =>
    waysToRead(text, false).flatMap((way) => {
      const reading = new Reading(text, way);
      return (
        lengths
          .flatMap((length) => placesOf(length, byCheck, reading.skeleton))
          .map((range) => reading.rangeOf(...range))
          // Format 2 hashed ordinary texts too.
          .filter((range) => isUnguessable(text.slice(...range)))
      );
    });
}

function placesOf(length: number, byCheck: Map<number, Erasure[]>, haystack: string): Range[] {
  const ranges: Range[] = [];
  let [rolling, leaving] = [0, 1];
  for (let at = 0; length <= haystack.length && at < haystack.length; at++) {
    rolling = roll(rolling, haystack.charCodeAt(at));
    if (at < length) leaving = Math.imul(leaving, MULTIPLIER);
    else rolling = (rolling - Math.imul(haystack.charCodeAt(at - length), leaving)) | 0;
    const start = at + 1 - length;
    const alike = start >= 0 ? byCheck.get(checkOf(rolling)) : undefined;
    if (alike?.some(({ salt, hash }) => hashOf(salt, haystack.slice(start, at + 1)) === hash))
      ranges.push([start, at + 1]);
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
