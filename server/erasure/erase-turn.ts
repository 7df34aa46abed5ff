// An erased turn stays as an empty placeholder, and takes along what the model carried on from it.
import { randomUUID } from "node:crypto";
import { findTurn } from "../../protocol/facts/choices.ts";
import { mendsOf } from "../../protocol/facts/mends.ts";
import type { Operation, Session, Turn } from "../../protocol/facts/session.ts";
import { operationsIn } from "../../protocol/ledger/turn-entry.ts";
import { ERASED } from "../../protocol/vocabulary.ts";
import { retellingsOf } from "./retellings.ts";
import { Scrub } from "./scrub.ts";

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
    operationsIn(erased).flatMap((each) =>
      each.op === "upsert_claim"
        ? [each.text, erased.userText.slice(...(each.quote ?? [0, 0]))]
        : [],
    ),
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

  const scrub = new Scrub(retellingsOf(erased, rest), randomUUID());
  return { session: scrub.session(rest), places: places + scrub.places };
}

/** A topic that it named may house other turns' claims. Its name is scrubbed like any prose. */
function topicNamesOf(erased: Turn, session: Session): Turn["syncs"] {
  const used = new Set(
    session.turns
      .flatMap((turn) => (turn === erased ? [] : operationsIn(turn)))
      .concat(mendsOf(session).map(({ operation }) => operation))
      .flatMap((each) => {
        if (each.op === "merge_topics") return each.targetId;
        return "primaryTopicId" in each
          ? [each.primaryTopicId, ...(each.relatedTopicIds ?? [])]
          : [];
      }),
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
