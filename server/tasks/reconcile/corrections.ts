// Facts are mostly added to. Where a transcript has overruled some, this keeps right what rested on them.
import { heldBy, mapFields, valuesIn } from "../../../protocol/facts/map-fields.ts";
import {
  sessionSchema,
  turnSchema,
  type Choice,
  type Operation,
  type ReplyRange,
  type Session,
  type Stamp,
  type Turn,
} from "../../../protocol/facts/session.ts";
import { operationsIn } from "../../../protocol/ledger/turn-view.ts";

export function corrected(before: Session, turns: Turn[], { revision }: Stamp): Session {
  const now = new Map(turns.map((turn) => [turn.id, turn]));
  const overruled = before.turns.filter((turn) => !isExtendedTo(turn, now.get(turn.id)));
  if (overruled.length === 0) return { ...before, turns };

  const earlier = new Map(before.turns.map((turn) => [turn.id, turn]));
  const changed = turns.filter(({ id, reply }) => reply !== earlier.get(id)?.reply);
  const replyQuote = (place: ReplyRange): ReplyRange => {
    const [was, is] = [earlier.get(place.turnId), now.get(place.turnId)];
    if (!was || (!place.words && is?.reply?.startsWith(was.reply ?? ""))) return place;
    // A quote follows its words to a neighbour only if a border has moved between the two.
    const index = before.turns.indexOf(was);
    const neighbours = [
      now.get(before.turns[index - 1]?.id ?? ""),
      is && turns[turns.indexOf(is) + 1],
    ];
    const hasMoved = (turn?: Turn): boolean =>
      turn !== undefined && changed.includes(turn) && (!is || turn.via !== undefined);
    const words = place.words ?? was.reply?.slice(...place.range) ?? "";
    return found(words, [is, ...neighbours.filter(hasMoved)]) ?? { ...place, range: [0, 0], words };
  };
  const rest = bequeathed(before, turns);
  return { ...mapFields(sessionSchema, rest, { replyQuote }), correctedAt: revision };
}

function isExtendedTo(turn: Turn, now: Turn | undefined): boolean {
  return (
    now === turn ||
    (now !== undefined &&
      now.via === turn.via &&
      now.userText.startsWith(turn.userText) &&
      (now.reply ?? "").startsWith(turn.reply ?? ""))
  );
}

function found(words: string, turns: (Turn | undefined)[]): ReplyRange | undefined {
  const turn = turns.find((each) => words && each?.reply?.includes(words));
  const start = turn?.reply?.indexOf(words) ?? 0;
  return turn && { turnId: turn.id, range: [start, start + words.length] };
}

/**
 * A removed turn leaves each topic and claim that it named to the first turn that uses it, without
 * its quotes. Its mends go to the turn before, and so do notes that were meant for that one.
 */
function bequeathed(before: Session, now: Turn[]): Session {
  const turns = new Map(now.map((turn) => [turn.id, turn]));
  const heirs = new Map<string, string | undefined>();
  const named = new Map<string, Operation>();
  let previous: Turn | undefined;
  for (const old of before.turns) {
    const turn = turns.get(old.id);
    if (turn) turns.set(old.id, (previous = named.size > 0 ? withNamesFrom(named, turn) : turn));
    else if (previous && wasMeantFor(previous, old))
      turns.set(
        previous.id,
        (previous = { ...previous, syncs: [...previous.syncs, ...old.syncs] }),
      );
    else
      for (const each of operationsIn(old))
        if (each.op === "upsert_topic") named.set(`#${each.id}`, each);
        else if (each.op === "upsert_claim" && !each.borrowed)
          named.set(` ${each.id}`, { ...each, quote: undefined });
    if (!turn) heirs.set(old.id, previous?.id);
  }
  const choices = before.choices.flatMap((choice): Choice | [] => {
    if (choice.kind === "title" && heirs.has(choice.turnId ?? "")) return [];
    if (choice.kind !== "mend" || !heirs.has(choice.after)) return choice;
    const after = heirs.get(choice.after);
    return after === undefined ? [] : { ...choice, after };
  });
  return { ...before, turns: [...turns.values()], choices };
}

/** A sync goes to the last turn of the host's. One that quotes that turn is about it, and its ranges fit no other. */
function wasMeantFor(previous: Turn, removed: Turn): boolean {
  return (
    removed.hostTurnId !== undefined &&
    removed.hostTurnId === previous.hostTurnId &&
    valuesIn(turnSchema, removed, "quote").length === 0
  );
}

/** Takes out of `named` what it gives to the turn. */
function withNamesFrom(named: Map<string, Operation>, turn: Turn): Turn {
  const take = (sign: string, ids: string[]): Operation[] =>
    ids.flatMap((id) => [named.get(sign + id) ?? []].flat().filter(() => named.delete(sign + id)));
  const own = operationsIn(turn);
  const claims = take(
    " ",
    own.flatMap((each) => heldBy(each, "claimId")),
  );
  const topics = take(
    "#",
    [...own, ...claims].flatMap((each) => heldBy(each, "topicId")),
  );
  const [sync, ...syncs] = turn.syncs;
  if (!sync || topics.length + claims.length === 0) return turn;
  return {
    ...turn,
    syncs: [{ ...sync, operations: [...topics, ...claims, ...sync.operations] }, ...syncs],
  };
}
