// An erased turn stays as an empty placeholder, and takes along what the model carried on from it.
import { findTurn } from "../../protocol/facts/choices.ts";
import type { Operation, Range, Session, Turn } from "../../protocol/facts/session.ts";
import { operationsIn } from "../../protocol/ledger/turn-entry.ts";
import { ERASED } from "../../protocol/vocabulary.ts";
import { Lexicon } from "../gates/lexicon.ts";
import { Scrub, type Finder } from "./scrub.ts";

const WORD = /[\p{sc=Han}\p{sc=Katakana}]+|[\p{L}\p{N}\p{M}]+/gu;
/** Long, with letters and digits: a key or a token, which a later reply may have repeated. */
const SECRET = /(?=[\w-]*\d)(?=[\w-]*[a-z])[\w-]{10,}/gi;

export function withTurnErased(
  session: Session,
  turnId: string,
): { session: Session; places: number } {
  const erased = findTurn(session, turnId);
  if (erased.erased) return { session, places: 0 };
  const { id, revision, at, textSource, hostTurnId, task, messageId } = erased;
  const placeholder: Turn = {
    id,
    revision,
    at,
    userText: "",
    textSource,
    hostTurnId,
    task,
    messageId,
    erased: true,
    picks: [],
    syncs: [],
  };
  const wordings = new Set(
    operationsIn(erased).flatMap((each) => (each.op === "upsert_claim" ? each.text : [])),
  );

  let places = 1;
  const turns = session.turns.map((turn) => {
    if (turn === erased) return { ...placeholder, syncs: topicNamesOf(erased, session) };
    const syncs = turn.syncs.map((sync) => ({
      ...sync,
      operations: sync.operations.flatMap((operation) => {
        const rest = without(operation, turn, turnId, wordings);
        if (rest !== operation) places++;
        return rest ?? [];
      }),
    }));
    return { ...turn, syncs };
  });
  const choices = session.choices.filter(
    (choice) => choice.kind !== "title" || choice.turnId !== turnId,
  );
  const rest = { ...session, choices, turns };

  const scrub = new Scrub(finderOf(erased, rest), session.createdAt + session.id);
  return { session: scrub.session(rest), places: places + scrub.places };
}

/** A topic that it named may house other turns' claims. Its name is scrubbed like any prose. */
function topicNamesOf(erased: Turn, { turns }: Session): Turn["syncs"] {
  const used = new Set(
    turns
      .flatMap((turn) => (turn === erased ? [] : operationsIn(turn)))
      .flatMap((each) => ("primaryTopicId" in each ? each.primaryTopicId : [])),
  );
  const operations = operationsIn(erased).flatMap((each) =>
    each.op === "upsert_topic" && used.has(each.id)
      ? { op: each.op, id: each.id, title: each.title }
      : [],
  );
  return operations.length > 0 ? [{ revision: erased.revision, at: erased.at, operations }] : [];
}

function without(
  operation: Operation,
  turn: Turn,
  erasedId: string,
  wordings: Set<string>,
): Operation | undefined {
  if (operation.op === "set_status")
    return operation.report?.turnId === erasedId ? undefined : operation;
  if (operation.op !== "upsert_claim") return operation;
  const { quote, proposal, borrowed, text } = operation;
  const isProposedThere = proposal?.turnId === erasedId;
  if (isProposedThere && !quote) {
    wordings.add(text);
    return undefined;
  }
  const borrowsFromIt = borrowed && wordings.has(text);
  if (!isProposedThere && !borrowsFromIt) return operation;
  return {
    ...operation,
    proposal: isProposedThere ? undefined : proposal,
    text: borrowsFromIt ? (quote ? turn.userText.slice(...quote) : ERASED) : text,
  };
}

/** Once the turn is gone no gate can know its words, so the prose that has them loses them now. */
function finderOf(erased: Turn, rest: Session): Finder {
  const lexicon = new Lexicon();
  const said = [
    erased.userText,
    ...operationsIn(erased).flatMap((each) =>
      each.op === "upsert_claim" && !each.borrowed ? each.text : [],
    ),
  ];
  const own = new Set(said.flatMap((text) => lexicon.termsOf(text)));
  for (const turn of rest.turns) {
    const quoted = operationsIn(turn).flatMap((each) =>
      each.op === "upsert_claim" && each.quote ? each.text : [],
    );
    const earlierReply = turn.revision < erased.revision ? [turn.reply ?? ""] : [];
    for (const text of [turn.userText, ...quoted, ...earlierReply])
      for (const term of lexicon.termsOf(text)) own.delete(term);
  }
  const matches =
    (pattern: RegExp) =>
    (text: string): Range[] =>
      [...text.matchAll(pattern)]
        .filter(([word]) => lexicon.termsOf(word).some((term) => own.has(term)))
        .map(({ 0: word, index }) => [index, index + word.length]);
  const inId = (id: string): Range[] => matches(WORD)(id.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  return { inSaid: matches(SECRET), inProse: matches(WORD), inId };
}
