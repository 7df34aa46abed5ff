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

describe("a quote never starts or ends inside a word or a number", () => {
  test.each([
    ["Churn is 15%", "5%"],
    ["We are unable to ship", "able to ship"],
    ["We are unable to ship", "Able to ship."],
    ["We can't ship", "We can"],
    ["We can’t ship", "t ship"],
    ["We can’t ship", "We can'"],
    ["Drop user_id", "Drop user"],
    ["It is un\u00adsafe", "safe"],
    ["the re\u0301sume\u0301s", "sum\u00e9s"],
    ["It takes 1.5 days", "5 days"],
    ["It takes 1.5 days", "It takes 1."],
    ["It takes .5 days", "5 days"],
    ["Pay 2,500", "500"],
    ["Pay 2,000", "Pay 2"],
    ["Pay 2\u202f000", "Pay 2"],
    ["Pay 90k", "Pay 90"],
    ["Meet at 10:30", "Meet at 10"],
    ["Growth was -5%", "5%"],
    ["Growth (−5%)", "5%"],
    ["Net is -$5", "$5"],
    ["Net is -$5", "5"],
    ["Within 1e-5", "5"],
    ["增长-5%", "5%"],
    ["Это невозможно", "возможно"],
    ["Είναι αδύνατο", "δύνατο"],
    ["هذا لاسلكي", "سلكي"],
    ["यह असंभव है", "संभव है"],
    ["यह नापसंद है", "पसंद है"],
    ["출시는 불가능", "가능"],
    ["流失率１５％", "5%"],
    ["预算２，０００元", "预算２"],
    ["预算十五万", "五万"],
    ["预算十五万", "预算十五"],
    ["预算15万", "预算15"],
    ["三点五倍", "五倍"],
    ["ask 👩‍💻", "ask 👩"],
  ])("%j, quoted as %j", (userText, quote) => {
    expect(anchor(userText, quote)).toEqual({
      quotes: [],
      warnings: [expect.stringContaining("sourceQuote is not in this turn's text")],
    });
  });
});

describe("a quote may stop wherever a word or a number does", () => {
  test.each([
    ["It is Ana's call", "Ana"],
    ["It is Ana’s call", "Ana"],
    ["She said 'ship it' twice", "ship it"],
    ["Voir l'équipe", "équipe"],
    ["A local-first tool", "first tool"],
    ["A local-first tool", "A local"],
    ["It is _really_ late", "really"],
    ["It takes 3-5 days", "5 days"],
    ["Up 5%–10%", "10%"],
    ["Pay $5-$10", "$10"],
    ["3月-5月上线", "5月上线"],
    ["Needs:\n- 5 desks", "5 desks"],
    ["Growth was -5%", "-5%"],
    ["We have 5. Then 6, or 7", "We have 5"],
    ["预算是5，3个人", "3个人"],
    ["我们先用本地存储吧", "本地存储"],
    ["预算十五万元", "十五万"],
    ["先用SQLite存储", "SQLite"],
    ["需要15个人", "15"],
    ["サーバーレスにする", "サーバー"],
    ["เราใช้ฐานข้อมูลในเครื่อง", "ฐานข้อมูล"],
    ["로컬 저장소를 쓰자", "로컬 저장소"],
    ["서버에서는 안 된다", "서버"],
    ["SQLite를 쓰자", "SQLite"],
  ])("%j, quoted as %j", (userText, quote) => {
    expect(anchor(userText, quote)).toEqual({ quotes: [quote], warnings: [] });
  });
});

test.each(["able to", "able  to", "Able to."])(
  "%j is found whole after 99,999 matches inside a word",
  (quote) => {
    const before = "unable to ".repeat(99_999);
    const history = new History([turn(`${before}able to`, [claim("c", "Able", quote)])]);
    expect(history.claim("c").evidence).toMatchObject([{ start: before.length, quote: "able to" }]);
  },
);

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
