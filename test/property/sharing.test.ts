// The gate and erasure, over ordinary words that turns share, and that longer words contain.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ERASED, EXPORT_FORMATS } from "../../protocol/base/vocabulary.ts";
import { valuesIn } from "../../protocol/facts/map-fields.ts";
import { sessionSchema } from "../../protocol/facts/session.ts";
import { isHidden } from "../../protocol/graph/graph.ts";
import { leftOutOf } from "../../server/canvas/gate/left-out.ts";
import { renderExport } from "../../server/exports/export.ts";
import { History } from "../support/history.ts";
import { forAll, play, SETTINGS, steps } from "./histories.ts";

const WORDS =
  "rent parent plan planet Eric generic fire drill budget lease please review 2027 12027 garden roof".split(
    " ",
  );
const FORMATS = EXPORT_FORMATS.filter((format) => format !== "json");
const word = fc.constantFrom(...WORDS);
const phrase = fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join(" the "));
const talk = fc.array(
  fc.record({
    quotes: fc.tuple(phrase, phrase),
    wordings: fc.tuple(phrase, phrase),
    topic: fc.tuple(fc.constantFrom("x", "y"), phrase),
    overview: phrase,
    reply: phrase,
    aiPick: fc.constantFrom("picked", "picked", "picked", "candidate", "ignored"),
    replaces: fc.boolean(),
  }),
  { minLength: 2, maxLength: 5 },
);

/** Each turn has a decision and a task, so that every format has content. */
function historyOf(turns) {
  return new History(
    turns.map(({ quotes, wordings, topic, replaces, ...rest }, n) => ({
      ...rest,
      userText: `${quotes[0]}. So ${quotes[1]}.`,
      notes: [
        `# ${topic.join(" ")}`,
        `d${n} decision: ${wordings[0]} (${"i".repeat(n + 1)}) | ${quotes[0]}`,
        `a${n} action 2027-01-31: To ${wordings[1]} (${"i".repeat(n + 1)}) | ${quotes[1]}`,
        replaces && n > 0 ? `d${n} supersedes d${n - 1}` : "",
      ].join("\n"),
    })),
  );
}

function takeOut(history, index, hides) {
  const { turns, claims } = history.graph;
  if (hides && claims.length > 0) history.mark(claims[index % claims.length].id, "hidden");
  else history.pick(turns[index % turns.length].id, false);
}

const wholeWord = (text) => new RegExp(`(?<![\\w-])${text}(?![\\w-])`, "gi");
const textsOf = (session) =>
  valuesIn(sessionSchema, session, "message", "reply", "wording", "name", "remark", "date");
const exportsOf = ({ views }) =>
  FORMATS.map((format) =>
    format === "html" ? JSON.stringify(views.forOthers) : renderExport(views, format, "en").content,
  );

test("with nothing taken out, the gate changes nothing", () => {
  const changesNothing = ({ views }) => {
    expect(views.forModel).toEqual(views.forUser);
    expect(leftOutOf(views).changes).toEqual([]);
  };
  forAll(talk, (turns) => changesNothing(historyOf(turns)));
  forAll(steps, (all) => changesNothing(play(all.filter(({ kind }) => kind === "sync")).history));
});

test("the gate never changes a status or the structure, and leaves no topic without a name", () => {
  const check = ({ views: { forUser, forModel, forOthers } }) => {
    const standing = ({ claims }) =>
      claims
        .filter((claim) => !isHidden(claim))
        .map(({ type, status, outcome, author, evidence }) => [
          type,
          status,
          outcome,
          author,
          evidence.length,
        ]);
    expect([standing(forModel), standing(forOthers)]).toEqual([
      standing(forUser),
      standing(forUser),
    ]);
    expect(forModel.relations).toEqual(forUser.relations);
    expect([
      ...forOthers.topics.map(({ title }) => title),
      ...forOthers.claims.map(({ text }) => text),
    ]).not.toContain("");
  };
  forAll(talk, fc.nat(), fc.boolean(), (turns, index, hides) => {
    const history = historyOf(turns);
    takeOut(history, index, hides);
    check(history);
  });
  forAll(steps, (all) => check(play(all).history));
});

test("a word that only an un-picked turn gave is in no format, though each format had it", () => {
  const leakedBefore = new Set();
  fc.assert(
    fc.property(talk, fc.nat(), (turns, index) => {
      const position = index % turns.length;
      const others = JSON.stringify([
        turns.slice(0, position),
        turns.slice(position + 1).map(({ quotes }) => quotes),
      ]);
      const only = turns[position].quotes
        .join(" ")
        .split(" ")
        .filter(
          (each) => !/the|please|2027|plan$|review/.test(each) && !wholeWord(each).test(others),
        );
      const history = historyOf(turns);
      const holdsOne = (content) => only.some((each) => wholeWord(each).test(content));
      history.pick(`t${position + 1}`, false);
      expect(exportsOf(history).filter(holdsOne)).toEqual([]);
      const ungated = { views: { session: history.session, forOthers: history.graph } };
      exportsOf(ungated).forEach(
        (content, at) => holdsOne(content) && leakedBefore.add(FORMATS[at]),
      );
    }),
    { ...SETTINGS, numRuns: SETTINGS.numRuns / 3 },
  );
  expect([...leakedBefore].sort()).toEqual(FORMATS.toSorted());
});

test("erasing a word removes each whole occurrence, all of which its preview listed, and nothing else", () => {
  forAll(
    talk,
    word.filter((each) => each !== "please"),
    (turns, text) => {
      const history = historyOf(turns);
      const before = textsOf(history.session);
      const { places } = history.erase({ text });
      expect(textsOf(history.session)).toEqual(
        before.map((each) => each.replace(wholeWord(text), ERASED)),
      );
      expect(new Set(places.map(({ source }) => source))).toEqual(
        new Set(before.filter((each) => wholeWord(text).test(each))),
      );
      expect(JSON.stringify(history.session)).not.toMatch(wholeWord(text));
    },
  );
});

test("erasing a turn removes only texts that its preview listed, and no other turn's", () => {
  forAll(talk, fc.nat(), (turns, index) => {
    const history = historyOf(turns);
    const turnId = `t${(index % turns.length) + 1}`;
    const others = ({ session }) => session.turns.filter(({ id }) => id !== turnId);
    const [before, othersBefore] = [textsOf(history.session), others(history)];
    const listed = history.erase({ turnId }).places.map(({ source }) => source);
    const after = textsOf(history.session);
    expect(others(history)).toEqual(othersBefore);
    expect(
      before.filter(
        (text) => !after.includes(text) && !listed.includes(text) && !/^2027-/.test(text),
      ),
    ).toEqual([]);
    expect(history.session.turns.find(({ id }) => id === turnId)).toMatchObject({
      userText: "",
      erased: true,
    });
  });
});
