// Once a turn is gone no gate can know its words, so the prose that retells it loses them now.
import { claimIdsIn } from "../../protocol/facts/mends.ts";
import { isTakenOut, pickState } from "../../protocol/facts/picks.ts";
import type { Range, Session, Sync, Turn } from "../../protocol/facts/session.ts";
import { Marks } from "../../protocol/ledger/marks.ts";
import { operationsIn } from "../../protocol/ledger/turn-entry.ts";
import { Lexicon } from "../gates/lexicon.ts";
import { namesGivenIn, remarksIn } from "../gates/withheld.ts";
import type { Finder } from "./scrub.ts";

const WORD = /[\p{sc=Han}\p{sc=Katakana}]+|\d+(?:,\d{3})+|[\p{L}\p{N}\p{M}]+/gu;
const LONG_TOKEN = /[\w-]{10,}/g;

/** Finds the words that only `erased` gave. `rest` holds its placeholder. */
export function retellingsOf(erased: Turn, rest: Session): Finder {
  const lexicon = new Lexicon();
  const termsOf = (texts: string[]): string[] => texts.flatMap((text) => lexicon.termsOf(text));
  const kept = new Set(termsOf(keptTexts(erased, rest)));
  const only = (texts: string[]): Set<string> =>
    new Set(termsOf(texts).filter((term) => !kept.has(term)));
  const holding =
    (terms: Set<string>, pattern: RegExp, fits: (word: string) => boolean = () => true) =>
    (text: string): Range[] =>
      [...text.matchAll(pattern)]
        .filter(([word]) => fits(word) && lexicon.termsOf(word).some((term) => terms.has(term)))
        .map(({ 0: word, index }) => [index, index + word.length]);

  const wordings = operationsIn(erased).flatMap((each) =>
    each.op === "upsert_claim" && !each.borrowed ? [each.text, each.owner ?? ""] : [],
  );
  const said = [erased.userText, ...wordings];
  // What the gate held back must not come out by being erased.
  const isWithheld = wasWithheld(erased, rest);
  const own = only(isWithheld ? [...said, ...proseOnlyOf(erased, rest)] : said);
  const inProse = holding(
    isWithheld ? new Set([...own, ...only([erased.reply ?? ""])]) : own,
    WORD,
  );
  const inSaid = holding(own, LONG_TOKEN, mayBeKey);
  return {
    inSaid,
    inReply: isWithheld ? holding(own, WORD) : inSaid,
    inProse,
    inId: (id) => inProse(id.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")),
  };
}

function mayBeKey(token: string): boolean {
  return /\d/.test(token) && /[a-z]/i.test(token);
}

function wasWithheld(erased: Turn, { choices }: Session): boolean {
  const marks = new Marks(choices);
  return (
    isTakenOut(pickState(erased)) ||
    operationsIn(erased).some((each) => claimIdsIn(each).some((id) => marks.isHidden(id)))
  );
}

function proseIn(sync: Sync): string[] {
  return [...namesGivenIn(sync), ...remarksIn(sync)];
}

/** A model may name a topic again in every turn, and such a name is not this turn's. */
function proseOnlyOf(erased: Turn, { turns }: Session): string[] {
  const others = new Set(
    turns.flatMap(({ id, syncs }) => (id === erased.id ? [] : syncs.flatMap(namesGivenIn))),
  );
  return erased.syncs.flatMap(proseIn).filter((text) => !others.has(text));
}

/** What other turns said themselves, and what was written before the turn and so cannot retell it. */
function keptTexts(erased: Turn, { turns }: Session): string[] {
  const place = turns.findIndex(({ id }) => id === erased.id);
  return turns.flatMap((turn, index) => {
    const wordings = operationsIn(turn).flatMap((each) =>
      each.op === "upsert_claim" && each.quote && !each.borrowed ? each.text : [],
    );
    const earlierSyncs = turn.syncs.filter(({ revision }) => revision < erased.revision);
    const earlier = index < place ? [turn.reply ?? "", ...earlierSyncs.flatMap(proseIn)] : [];
    return [turn.userText, ...wordings, ...earlier];
  });
}
