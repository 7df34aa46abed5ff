import { describe, expect, test } from "vitest";
import { History } from "../support/history.ts";
import { claim, turn } from "../support/operations.ts";

function anchor(userText, quote) {
  const history = new History();
  const { warnings } = history.sync(turn(userText, [claim("c", "A claim", quote)]));
  return { quotes: history.quotes("c"), warnings };
}

describe("a quote typed differently anchors to the user's own characters", () => {
  test.each([
    ["I don’t want a server", "don't want a server", "don’t want a server"],
    ["He said “no cloud” twice", 'said "no cloud"', "said “no cloud”"],
    ["He said 'no cloud' twice", "said «no cloud»", "said 'no cloud'"],
    ["他说「不上云」了", "说“不上云”", "说「不上云」"],
    ["Local — not cloud", "Local - not", "Local — not"],
    ["Local—not cloud", "Local -- not", "Local—not"],
    ["Well… maybe not", "Well... maybe", "Well… maybe"],
    ["Well... maybe not", "Well… maybe", "Well... maybe"],
    ["用ＳＱＬｉｔｅ（本地），好吗", "SQLite(本地),", "ＳＱＬｉｔｅ（本地），"],
    ["the cafe\u0301 is shut", "caf\u00e9 is", "cafe\u0301 is"],
    ["the caf\u00e9 is shut", "cafe\u0301 is", "caf\u00e9 is"],
    ["one\r\ntwo\r\nthree", "one\ntwo", "one\r\ntwo"],
    ["far \t  apart\u00a0words", "far apart words", "far \t  apart\u00a0words"],
    ["先用 SQLite 存储", "用SQLite存", "用 SQLite 存"],
    ["先用SQLite存储", "用 SQLite 存", "用SQLite存"],
    ["😀我们先用本地存储，不上云", "本地存储", "本地存储"],
    ["so we ship on Friday then", "We ship on Friday.", "we ship on Friday"],
  ])("%j, quoted as %j", (userText, quote, evidence) => {
    expect(anchor(userText, quote)).toEqual({ quotes: [evidence], warnings: [] });
  });
});

describe("a changed word, digit or sign is no match", () => {
  test.each([
    ["😀我们先用本地存储，不上云", "我们先用云存储"],
    ["The budget is $2,000", "budget is $3,000"],
    ["Growth was -5% in May", "was 5% in May"],
    ["It needs x > 5", "x < 5"],
    ["It holds 10² rows", "holds 102 rows"],
    ["It draws 5 mW", "5 MW"],
    ["we are now here", "are nowhere"],
    ["the cafe\u0301", "the cafe"],
    ["ship 👍", "\ud83d"],
  ])("%j, quoted as %j", (userText, quote) => {
    expect(anchor(userText, quote)).toEqual({
      quotes: [],
      warnings: [expect.stringContaining("sourceQuote is not in this turn's text")],
    });
  });
});

test("a whole word is preferred to an earlier part of one", () => {
  const history = new History([turn("cannot, but not now", [claim("c", "Not now", "not")])]);
  expect(history.claim("c").evidence[0].start).toBe(12);
});

test("a quote must come from its own turn", () => {
  const history = new History([turn("We use SQLite.")]);
  const { warnings } = history.sync(turn("Fine.", [claim("c", "SQLite", "use SQLite")]));
  expect([history.quotes("c"), warnings.length]).toEqual([[], 1]);
});

test("200 inexact quotes anchor in a turn of a million characters", () => {
  const points = Array.from({ length: 199 }, (_, n) => `point ${n} isn’t settled`);
  const userText = points.join(". ").padStart(1_000_000, "filler “words” ");
  const history = new History();
  const operations = points.map((point, n) => claim(`c${n}`, point, point.replace("’", "'")));
  expect(history.sync(turn(userText, operations)).warnings).toEqual([]);
  expect(history.graph.claims.map(({ evidence }) => evidence[0].quote)).toEqual(points);
});
