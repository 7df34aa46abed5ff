import { describe, expect, test } from "vitest";
import { ERASED } from "../../protocol/base/vocabulary.ts";
import { rareWordsIn } from "../../server/canvas/erasure/rare-words.ts";
import { SAMPLES } from "../support/conversations.ts";
import { History } from "../support/history.ts";

const KEY = "sk_test_4f9Qz7Lm2Xw8Rt5vKp3Hn6Yb";
const fileOf = ({ session }) => JSON.stringify(session);

describe("a text", () => {
  test.each([
    [
      "Eric",
      "Eric is leaving. Ship the generic build in America",
      "# is leaving. Ship the generic build in America",
    ],
    ["Eric", "ERIC's, eric_s, **Eric**, Erica, Éric", "#'s, #_s, **#**, Erica, Éric"],
    ["Eric", String.raw`{"log":"ok\nEric"} ?q=ask%20Eric`, String.raw`{"log":"ok\n#"} ?q=ask%20#`],
    ["Anna", "an NA value for Anna, Annabel", "an NA value for #, Annabel"],
    ["José", "Jose\u0301 and José, not Jose", "# and #, not Jose"],
    ["Jose", "José and Jose", "José and #"],
    ["Иван", "ИВАН и Иванов", "# и Иванов"],
    ["欧阳锋", "辞退欧阳锋吧，欧阳 锋", "辞退#吧，#"],
    ["김민수 씨", "김민수 씨는 떠난다", "#는 떠난다"],
    [
      "2027",
      "PIN 2027. 12027 2027-01-31 1.2027 31/01/2027",
      "PIN #. 12027 2027-01-31 1.2027 31/01/2027",
    ],
    ["2027", "January 31, 2027 或 2027年1月", "January 31, 2027 或 2027年1月"],
    ["高明", "高明负责提高明年的销量", "#负责提高明年的销量"],
    ["48213377", "7,48213377,3 and 48,213,377", "7,#,3 and #"],
    ["555-867-5309", "+1-555-867-5309, 5558675309", "+1-#, #"],
    ["4821", "4821/9930", "#/9930"],
    ["200,000", "200,000 of 1,200,000", "# of 1,200,000"],
    ["4111111111111111", "4111 1111 1111 1111", "#"],
    ["demo_word_4471", String.raw`demo\_word\_4471, demo_word_44710`, "#, demo_word_44710"],
    [String.raw`demo\_word\_4471`, "demo_word_4471", "#"],
    ["Ines Varga", "Ines\u00a0Varga, ines\n  varga, *Ines* Varga, Ines&nbsp;Varga", "#, #, *#, #"],
    ["O'Neil", "O’Neil", "#"],
    [KEY, `x${KEY}y ${KEY.replaceAll("_", "\\_")} sk_test_4f9Qz7Lm…`, "x#y # #…"],
  ])("%s goes from %j, and nothing else", (text, said, left) => {
    const history = new History([{ userText: said, reply: said }]);
    history.erase({ text });
    const marked = left.replaceAll("#", ERASED);
    expect(history.session.turns).toMatchObject([{ userText: marked, reply: marked }]);
  });

  test("that is a PIN leaves a task's date, and no hash to guess it from", () => {
    const history = new History([
      { userText: "PIN 2027. Pay rent", notes: "# m Money\nrent action 2027-01-31: | Pay rent" },
    ]);
    history.erase({ text: "2027" });
    expect(history.claim("rent").due).toBe("2027-01-31");
    expect(fileOf(history)).not.toMatch(/hash|digest/);
  });

  test.each([
    ["Eric", "Eric is back", "Eric is back"],
    ["hunter22", "password: hunter22", "password: hunter22"],
    [KEY, `Use ${KEY.replaceAll("_", "\\_")}.`, `Use ${ERASED}.`],
  ])("stays out of a later turn only if it is a key: %s", (text, userText, stored) => {
    const history = new History([{ userText }]);
    history.erase({ text });
    history.sync({ userText });
    expect(history.session.turns[1].userText).toBe(stored);
  });
});

describe("a turn", () => {
  test.each([
    [`It fails in production. KEY=${KEY}`, KEY],
    [
      "The secret is wJalrXUtnFEMI/K7MDENG/bPxRfiCYzQpLmNvKEY",
      "wJalrXUtnFEMI/K7MDENG/bPxRfiCYzQpLmNvKEY",
    ],
  ])(
    "takes its key from other turns, now and later, and leaves everyday words: %s",
    (userText, key) => {
      const history = new History([
        { userText },
        {
          userText: "Page me when it is down",
          notes: "# alerts Production alerts\npage action: | Page me",
          reply: `SECRET=${key}`,
        },
      ]);
      history.erase({ turnId: "t1" });
      history.sync({ userText: "Thanks", reply: `Now rotate ${key}.` });
      expect(history.graph.topics).toMatchObject([{ id: "alerts", title: "Production alerts" }]);
      expect(history.graph.turns.map(({ reply }) => reply)).toEqual([
        "",
        `SECRET=${ERASED}`,
        `Now rotate ${ERASED}.`,
      ]);
    },
  );

  test("with a password that is a word leaves that word elsewhere", () => {
    const history = new History([
      { userText: "POSTGRES_PASSWORD=postgres" },
      { userText: "Use Postgres" },
    ]);
    history.erase({ turnId: "t1" });
    expect(history.session.turns[1].userText).toBe("Use Postgres");
  });

  test.each(["Summer2024!!", "P@ssw0rd1234", "1qaz2wsx3edc"])(
    "leaves no hash of the password %s",
    (password) => {
      const history = new History([
        { userText: `password: ${password}` },
        { userText: `Try ${password}` },
      ]);
      history.erase({ turnId: "t1" });
      expect(history.session.turns[1].userText).toBe(`Try ${ERASED}`);
      expect(fileOf(history)).not.toContain("hash");
    },
  );

  test.each([
    ["un-picked", (history) => history.pick("t1", false)],
    ["hidden", (history) => history.mark("d", "hidden")],
  ])("that was %s shares no more once it is erased, until its word is gone too", (_, takeOut) => {
    const history = new History([
      { userText: "My diagnosis is narcolepsy", notes: "# w Work\nd fact: | narcolepsy" },
      {
        userText: "So no nights",
        notes: "# w Work\nn decision: No nights, for narcolepsy | no nights",
      },
    ]);
    takeOut(history);
    history.erase({ turnId: "t1" });
    expect(history.claim("n").text).toBe("No nights, for narcolepsy");
    expect(history.views.forOthers.claims).toMatchObject([{ text: "no nights" }]);
    history.erase({ text: "narcolepsy" });
    expect(fileOf(history)).not.toContain("narcolepsy");
  });

  test("of everyday words costs later turns nothing, un-picked or erased", () => {
    const wording = "Send customers a note before the release";
    const history = new History([
      {
        userText: "Sorry, wrong window. Can you check the schedule before the release meeting?",
        aiPick: "ignored",
      },
      {
        userText: "Tell them first",
        notes: `# r Release schedule\nn action: ${wording} | Tell them first`,
      },
    ]);
    for (const act of [() => history.pick("t1", false), () => history.erase({ turnId: "t1" })]) {
      act();
      expect(history.views.forOthers).toMatchObject({
        topics: [{ title: "Release schedule" }],
        claims: [{ text: wording }],
      });
    }
  });

  test("can be typed again", () => {
    const userText = "Please run the whole test suite again and fix what fails";
    const history = new History([{ userText }]);
    history.erase({ turnId: "t1" });
    history.sync({ userText });
    expect(history.graph.turns.map((turn) => turn.userText)).toEqual(["", userText]);
  });

  test("takes a topic's name along, which then follows its first claim", () => {
    const history = new History([
      { userText: "Cut ten jobs", notes: "# layoffs Layoffs\ncut fact: | Cut ten jobs" },
      { userText: "Call the lawyer", notes: "# layoffs\nlaw action: | Call the lawyer" },
      { userText: "Book a room", notes: "# layoffs\nroom action: | Book a room" },
    ]);
    history.erase({ turnId: "t1" });
    expect(fileOf(history)).not.toMatch(/layoff/i);
    expect(history.graph.topics).toMatchObject([{ title: "Call the lawyer" }]);
    history.pick("t2", false);
    expect(history.views.forOthers.topics).toMatchObject([{ title: "Book a room" }]);
  });

  test.each([
    ["My diagnosis is narcolepsy", "No night shifts, because of narcolepsy", "narcolepsy"],
    ["我们可能卖给桑给巴尔", "赶在桑给巴尔之前", "桑给巴尔"],
  ])(
    "leaves another turn's wording, and names the rare word in it: %s",
    (userText, wording, word) => {
      const history = new History([
        { userText },
        { userText: "So yes", notes: `# w Work\nshifts decision: ${wording} | So yes` },
      ]);
      const before = history.session;
      const { session, turn } = history.erase({ turnId: "t1" });
      expect(history.claim("shifts").text).toBe(wording);
      expect(rareWordsIn(session, turn)).toMatchObject([
        { word, places: [{ kind: "wording", turnId: "t2" }] },
      ]);
      const again = Object.assign(new History(), { session: before });
      again.erase({ turnId: "t1", words: [word] });
      expect(fileOf(again)).not.toContain(word);
    },
  );

  test.each(["en", "zh"])(
    "of the %s sample costs neither the title nor another turn's words",
    (language) => {
      const { title, turns } = SAMPLES[language];
      const session = { ...new History(turns).session, title };
      for (const { id } of session.turns) {
        const [erasing, unpicking] = [1, 2].map(() => Object.assign(new History(), { session }));
        erasing.erase({ turnId: id });
        unpicking.pick(id, false);
        const others = ({ graph }) => ({
          title: graph.title,
          turns: graph.turns.filter((turn) => turn.id !== id),
          claims: graph.claims.map(({ text, status, evidence, proposals }) => ({
            text,
            status,
            evidence,
            proposals,
          })),
        });
        expect(others(erasing)).toEqual(others(unpicking));
        expect(fileOf(erasing)).not.toContain(ERASED);
      }
    },
  );
});
