// Knows an erased key again without keeping it: by its length, a salted hash, and a few bits that spare most hashing.
import { createHash, randomBytes } from "node:crypto";
import type { Erasure, Range } from "../../protocol/facts/session.ts";
import type { Finder } from "../gates/occurrences.ts";
import { Reading, waysToRead } from "../gates/reading.ts";

const MULTIPLIER = 16_777_619;
const CHECK_SHIFT = 20;
const SHORTEST_KEY = 12;

/** `known`, with each of `credentials` that could not be guessed from its hash. */
export function withErasedKeys(known: Erasure[], credentials: string[]): Erasure[] {
  return credentials.reduce((erasures, credential) => {
    const { skeleton } = new Reading(credential, { decodes: false, dropsJoiners: false });
    const isKnown = erasures.some(({ salt, hash }) => hashOf(salt, skeleton) === hash);
    if (isKnown || isGuessable(skeleton)) return erasures;
    const salt = randomBytes(9).toString("base64url");
    let rolling = 0;
    for (let at = 0; at < skeleton.length; at++) rolling = roll(rolling, skeleton.charCodeAt(at));
    const { length } = skeleton;
    return [...erasures, { length, check: checkOf(rolling), salt, hash: hashOf(salt, skeleton) }];
  }, known);
}

export function erasedKeyFinder(erasures: Erasure[]): Finder {
  return (text) =>
    waysToRead(text, false).flatMap((way) => {
      const reading = new Reading(text, way);
      return erasures
        .flatMap((erasure) => placesOf(erasure, reading.skeleton))
        .filter((range) => !isGuessable(reading.skeleton.slice(...range)))
        .map((range) => reading.rangeOf(...range));
    });
}

/** Short, or a few words with perhaps a number after them. */
function isGuessable(skeleton: string): boolean {
  const isWords = /^(?:[^\d]{0,27}\d{0,4}\W?$|.*[^!-~])/s.test(skeleton);
  return skeleton.length < SHORTEST_KEY || isWords;
}

function placesOf({ length, check, salt, hash }: Erasure, haystack: string): Range[] {
  const ranges: Range[] = [];
  let [rolling, leaving] = [0, 1];
  for (let at = 0; length <= haystack.length && at < haystack.length; at++) {
    rolling = roll(rolling, haystack.charCodeAt(at));
    if (at < length) leaving = Math.imul(leaving, MULTIPLIER);
    else rolling = (rolling - Math.imul(haystack.charCodeAt(at - length), leaving)) | 0;
    const start = at + 1 - length;
    const mayBe = start >= 0 && checkOf(rolling) === check;
    if (mayBe && hashOf(salt, haystack.slice(start, at + 1)) === hash) ranges.push([start, at + 1]);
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
