import { expect, test } from "vitest";
import {
  claimBehind,
  follow,
  goTo,
  hasNews,
  keepsRows,
  move,
  see,
  START,
  turnTo,
} from "../../viewer/reader/place.ts";
import { keepingRows, NO_ROWS } from "../../viewer/views/map/kept-rows.ts";

test("a view follows until the reader moves in it, and then has news until it follows again", () => {
  const held = move(START, "map", "scrolled", 3);
  expect([hasNews(START, "map", 9), hasNews(held, "map", 3), hasNews(held, "map", 4)]).toEqual([
    false,
    false,
    true,
  ]);
  expect(hasNews(held, "turns", 4)).toBe(false);
  expect(hasNews(follow(held, "map"), "map", 4)).toBe(false);
});

test("news outlasts further moves and a change of tab, until it is seen", () => {
  const later = turnTo(move(move(START, "map", "pointed", 3), "map", "scrolled", 4), "turns");
  expect(hasNews(later, "map", 4)).toBe(true);
  expect([4, 5].map((turn) => hasNews(see(later, "map", 4), "map", turn))).toEqual([false, true]);
});

test("scrolling keeps the rows, even after a click or a sight of the news; pointing alone does not", () => {
  const scrolled = move(START, "map", "scrolled", 3);
  const places = [
    scrolled,
    move(scrolled, "map", "pointed", 4),
    see(scrolled, "map", 4),
    move(START, "map", "pointed", 3),
  ];
  expect(places.map((place) => keepsRows(place, "map", 4))).toEqual([true, true, true, false]);
  expect(keepsRows(scrolled, "map", 3)).toBe(false);
});

test("a shared span leads back to the claim that led there, and later to each of the others", () => {
  const there = goTo(START, { kind: "turn", id: "t1" }, 3, "b");
  expect([there.view, claimBehind(there, ["a", "b", "c"], "b")]).toEqual(["turns", "b"]);
  const back = goTo(there, { kind: "claim", id: "b" }, 3);
  expect(["b", "c"].map((id) => claimBehind(back, ["a", "b", "c"], id))).toEqual(["c", "a"]);
});

test("rows in sight stay and are not parted, and what waits is counted", () => {
  const mapOf = (topics) => ({
    branches: Object.entries(topics).map(([id, claims]) => ({
      topic: { id },
      claims: [...claims].map((id) => ({ id })),
      more: 0,
      fallen: 0,
    })),
    moreTopics: 0,
    moreClaims: 0,
  });
  const still = { claimIds: new Set("ad"), topicIds: new Set("Z") };
  const map = keepingRows(
    mapOf({ X: "b", Y: "c", Z: "e" }),
    mapOf({ X: "ab", Y: "c", Z: "def" }),
    NO_ROWS,
    still,
  );
  expect(
    map.branches.map(({ claims, more }) => [claims.map(({ id }) => id).join(""), more]),
  ).toEqual([
    ["a", 1],
    ["de", 1],
  ]);
  expect([map.moreTopics, map.moreClaims]).toEqual([1, 1]);
});
