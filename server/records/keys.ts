// A record is known by keys, `canvas/place`: where its claim was noted. They hold no words and no secret.
import { addTo } from "../../protocol/base/collections.ts";
import { keyOfAnchor } from "../../protocol/facts/anchors.ts";
import { SplitQuotes } from "../../protocol/facts/split-quotes.ts";
import type { Session } from "../../protocol/facts/session.ts";
import { digest } from "../base/digest.ts";
import type { Views } from "../canvas/gate/views.ts";
import type { Marked } from "./marked.ts";

/** So that erasing either turn leaves the other. */
const KEYS_OF_A_COPY = 2;

export interface Keyed {
  /** For each canvas that has a copy of it, the keys of every place there, oldest first. */
  copies: string[][];
}

export function canvasKeyOf({ id, createdAt }: Session): string {
  return digest(`${id} ${createdAt}`).slice(0, 8);
}

/** By the id that a claim shows under. A fork has the places that it inherited. */
export function keysByClaim(views: Views): Map<string, string[]> {
  const { session } = views;
  const keys = new Map<string, string[]>();
  const [canvas, canvasKey] = [session.createdAt, canvasKeyOf(session)];
  const splits = SplitQuotes.of(session);
  for (const { id: turn, syncs } of session.turns)
    for (const { at, revision, operations } of syncs)
      for (const [index, operation] of operations.entries()) {
        if (operation.op !== "upsert_claim") continue;
        const fromEnd = operations.length - index;
        const place = digest(keyOfAnchor({ canvas, turn, at, revision, fromEnd })).slice(0, 10);
        const id = splits.holderOf(operation, turn);
        addTo(keys, views.claimIdOf(id) ?? id, `${canvasKey}/${place}`);
      }
  return keys;
}

export const placeIn = (key: string): string => key.slice(key.indexOf("/") + 1);
export const canvasIn = (key: string): string => key.slice(0, key.indexOf("/"));
export const keysIn = (part: Marked | undefined): string[] => part?.fields.keys?.split(",") ?? [];

/** The keys that a part had come first, so that a fork or a merge leaves it as it is. */
export function keysFor({ copies }: Keyed, old: Marked | undefined): string {
  const valid = new Set(copies.flat());
  const kept = keysIn(old).filter((key) => valid.has(key));
  const keys = [...kept, ...copies.flatMap((copy) => copy.slice(0, KEYS_OF_A_COPY))];
  const places = keys.map(placeIn);
  return keys.filter((key, at) => places.indexOf(placeIn(key)) === at).join();
}

export function byPlace<Item extends Keyed>(items: Item[]): Map<string, Item> {
  return new Map(items.flatMap((item) => item.copies.flat().map((key) => [placeIn(key), item])));
}

/** Gives each item at most one part. A part goes by its first key before any other, so that undoing a merge parts them again. */
export function paired<Item extends Keyed>(items: Item[], parts: Marked[]): Map<Item, Marked> {
  const [itemAt, pairs, taken] = [byPlace(items), new Map<Item, Marked>(), new Set<Marked>()];
  for (const count of [1, Infinity])
    for (const part of parts)
      for (const key of keysIn(part).slice(0, count)) {
        const item = itemAt.get(placeIn(key));
        if (!item || pairs.has(item) || taken.has(part)) continue;
        pairs.set(item, part);
        taken.add(part);
      }
  return pairs;
}
