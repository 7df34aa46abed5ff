// Erasing a turn leaves what other turns say, so the user is shown where its own words live on.
import { valuesIn } from "../../../protocol/facts/map-fields.ts";
import { sessionSchema, type Session, type Turn } from "../../../protocol/facts/session.ts";
import { wordsOf } from "../../base/words.ts";
import { asWords, finderOf } from "../gate/occurrences.ts";
import { isDistinctive, Phrases } from "../gate/phrases.ts";
import { isLongEnough } from "./marks.ts";
import { scrub, type Place } from "./scrub.ts";

const RUN =
  /[\p{sc=Han}\p{sc=Katakana}ー]+|\d+(?:[.,]\d+)+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+/gu;
/** A word that more of the user's messages have is part of the canvas's subject. */
const MOST_OTHER_MESSAGES = 1;
const MOST_WORDS = 20;

export interface RareWord {
  word: string;
  places: Place[];
}

/** Words that `turn` was the first to say, and that `rest` still has. The rarest come first. */
export function rareWordsIn(rest: Session, turn: Turn): RareWord[] {
  const phrases = new Phrases();
  const said = new Set(phrases.lineOf(turn.userText).split(" "));
  const position = rest.turns.findIndex(({ id }) => id === turn.id);
  for (const { userText, reply = "" } of rest.turns.slice(0, position))
    for (const word of phrases.lineOf(`${userText} ${reply}`).split(" ")) said.delete(word);
  const messagesWith = (word: string): number =>
    rest.turns.filter(({ userText }) => phrases.lineOf(userText).includes(phrases.lineOf(word)))
      .length;
  const isSaid = (word: string): boolean =>
    wordsOf(word, { onlyPairs: true }).every(isDistinctive) &&
    said.has(phrases.lineOf(word).trim());

  const texts = valuesIn(
    sessionSchema,
    rest,
    "message",
    "reply",
    "wording",
    "owner",
    "name",
    "remark",
  );
  const runs = new Set(texts.flatMap((text) => text.match(RUN) ?? []));
  const found = [...runs].flatMap((run) => piecesOf(run, isSaid)).filter(isLongEnough);
  return [...new Map(found.toReversed().map((word) => [word.toLowerCase(), word])).values()]
    .map((word) => ({ word, messages: messagesWith(word) }))
    .filter(({ messages }) => messages <= MOST_OTHER_MESSAGES)
    .sort((a, b) => a.messages - b.messages || b.word.length - a.word.length)
    .slice(0, MOST_WORDS)
    .map(({ word }) => ({
      word,
      places: scrub(rest, [{ find: finderOf([asWords(word)]), salt: "" }]).places,
    }))
    .filter(({ places }) => places.length > 0);
}

/** Chinese has no spaces, and a segmenter splits names, so neighbours that the turn has too are joined. */
function piecesOf(run: string, isSaid: (word: string) => boolean): string[] {
  if (!/^[\p{sc=Han}\p{sc=Katakana}]/u.test(run)) return isSaid(run) ? [run] : [];
  const pieces: string[] = [];
  let isOpen = false;
  for (const { segment, index } of new Intl.Segmenter("zh", { granularity: "word" }).segment(run)) {
    const isWhole = [...segment].every((each, at, all) => at === 0 || isSaid(all[at - 1] + each));
    const joins = isOpen && isSaid(run.slice(index - 1, index + 1));
    if (isWhole) pieces.push((joins ? pieces.pop() : "") + segment);
    isOpen = isWhole;
  }
  return pieces;
}
