import equal from "fast-deep-equal";
import { addTo, sameListOr } from "../base/collections.ts";
import { changesStatus } from "../base/vocabulary.ts";
import { heldBy } from "../facts/map-fields.ts";
import type { Mend, Session } from "../facts/session.ts";
import { Ledger } from "../ledger/ledger.ts";
import { claimFrom } from "./claim.ts";
import { NOTHING_ELSEWHERE, type Elsewhere } from "./elsewhere.ts";
import { Graph, isHidden, type Claim, type Relation, type Topic } from "./graph.ts";
import { meetElsewhere } from "./guests.ts";
import { standInName, writtenOverview } from "./overview.ts";
import { hangParts } from "./parts.ts";
import { relationsOf } from "./relations.ts";
import { flagFallenPremises, passAnswersOn, settleOutcomes } from "./status.ts";

/** It succeeds for every subset of picked turns. */
export function deriveGraph(session: Session, elsewhere?: Elsewhere): Graph {
  return new Deriver().graphOf(session, elsewhere);
}

/** Follows one canvas. Whatever a revision leaves unchanged is the same object in the next graph. */
export class Deriver {
  readonly ledger = new Ledger();
  private claims = new Map<string, Claim>();
  private last?: Graph;
  private elsewhere = NOTHING_ELSEWHERE;

  graphOf(session: Session, elsewhere = NOTHING_ELSEWHERE): Graph {
    const { ledger, last } = this;
    const { turns, title, theme } = ledger.follow(session);
    const touched = ledger.takeTouched();
    const isPartial = touched && elsewhere === this.elsewhere;
    const stale = isPartial ? affectedBy([...touched, ...crossingIn(last)], ledger) : undefined;
    const fresh = new Map<string, Claim>();
    const claims = new Map<string, Claim>();
    const topicTurns = new Map<string, number>();
    for (const entry of ledger.claims.all()) {
      const known = stale && !stale.has(entry.id) ? this.claims.get(entry.id) : undefined;
      const claim = known ?? claimFrom(entry, ledger);
      claims.set(entry.id, claim);
      if (!known) fresh.set(entry.id, claim);
      // The entry's own turn, since a link makes a claim recent but not its topic.
      noteTopics(topicTurns, claim, entry.lastTurn);
    }
    attachMends(fresh, ledger);
    const topics = topicsOf(topicTurns, claims, ledger);
    const crossings = meetElsewhere(session, ledger, elsewhere, fresh);
    const { refs } = crossings;
    const relations = [...relationsOf(ledger, claims, topics, fresh), ...crossings.relations];
    for (const [id, guest] of crossings.guests)
      for (const each of [fresh, claims]) each.set(id, guest);
    hangParts(fresh, relations, (id) =>
      Math.max(ledger.claims.find(id)?.upheldAt ?? 0, crossings.upheld.get(id) ?? 0),
    );
    passAnswersOn(fresh);
    settleOutcomes(fresh, relations, ledger.statuses, crossings);
    flagFallenPremises(fresh, claims, relations);
    for (const [id, claim] of fresh)
      if (claim.home) claims.delete(id);
      else claims.set(id, sameOr(this.claims.get(id), claim));

    [this.claims, this.elsewhere] = [claims, elsewhere];
    const all = [...claims.values()];
    return (this.last = new Graph({
      id: session.id,
      title: title || (topics[0]?.title ?? ""),
      revision: session.revision,
      updatedAt: session.updatedAt,
      theme,
      overview: writtenOverview(session.turns, { turns, claims: all, relations }),
      lastTurn: turns.findLast(({ picked }) => picked)?.number ?? 0,
      turns,
      topics: reusing(last?.topics, topics, ({ id }) => id),
      claims: reusing(last?.claims, all),
      guests: reusing(last?.guests, [...crossings.guests.values()], ({ id }) => id),
      refs: sameOr(last?.refs, refs),
      relations: reusing(last?.relations, relations, keyOf),
      mends: ledger.mends,
    }));
  }
}

/** A new turn can change which of two things was said later, so these are always derived again. */
function crossingIn(graph: Graph | undefined): string[] {
  return (graph?.claims ?? []).flatMap(({ id, settledIn, successorId }) =>
    settledIn ? [id, successorId ?? id] : [],
  );
}

/** A claim depends on its neighbours' statuses, and a status on a whole chain of replacements, answers and parts. */
function affectedBy(touched: string[], { claims, topics, links }: Ledger): Set<string> {
  const idOf = (id: string): string => claims.find(id)?.id ?? topics.resolve(id);
  const ids = new Set(touched.map(idOf));
  if (ids.size === 0) return ids;
  const [settling, neighbours] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const { operation } of links) {
    const settles =
      operation.op === "link" && (changesStatus(operation.type) || operation.type === "part_of");
    const lists = settles ? settling : neighbours;
    addTo(lists, idOf(operation.fromId), idOf(operation.toId));
    addTo(lists, idOf(operation.toId), idOf(operation.fromId));
  }
  const follow = (lists: Map<string, string[]>, from: Iterable<string>): void => {
    for (const id of from) for (const other of lists.get(id) ?? []) ids.add(other);
  };
  // A set's iterator also visits what is added on the way, so these two follow whole chains.
  follow(settling, ids);
  follow(neighbours, [...ids]);
  follow(settling, ids);
  return ids;
}

function sameOr<Value>(known: Value | undefined, made: Value): Value {
  return known !== undefined && equal(known, made) ? known : made;
}

/** `known` itself if nothing in it has changed. With a key, equal items are kept too. */
function reusing<Item>(known: Item[] = [], made: Item[], keyOf?: (item: Item) => string): Item[] {
  const byKey = keyOf && new Map(known.map((item) => [keyOf(item), item]));
  const items = byKey ? made.map((item) => sameOr(byKey.get(keyOf(item)), item)) : made;
  return sameListOr(known, items);
}

function keyOf({ fromId, type, toId }: Relation): string {
  return `${fromId} ${type} ${toId}`;
}

function attachMends(claims: ReadonlyMap<string, Claim>, ledger: Ledger): void {
  const byClaim = new Map<Claim | undefined, Mend[]>();
  for (const mend of ledger.mends) {
    const about = heldBy(mend.operation, "claimId").map((id) =>
      claims.get(ledger.claims.find(id)?.id ?? ""),
    );
    for (const claim of new Set(about)) addTo(byClaim, claim, mend);
  }
  for (const [claim, mends] of byClaim) if (claim) claim.mends = mends;
}

function noteTopics(lastTurns: Map<string, number>, claim: Claim, lastTurn: number): void {
  const { primaryTopicId, relatedTopicIds } = claim;
  if (lastTurn > (lastTurns.get(primaryTopicId) ?? -1)) lastTurns.set(primaryTopicId, lastTurn);
  for (const related of relatedTopicIds) if (!lastTurns.has(related)) lastTurns.set(related, 0);
}

function topicsOf(
  lastTurns: Map<string, number>,
  claims: ReadonlyMap<string, Claim>,
  ledger: Ledger,
): Topic[] {
  const topics = ledger.topics.shown(lastTurns);
  for (const topic of topics)
    topic.title ||= standInName(
      topic.id,
      [...claims.values()].filter((claim) => !isHidden(claim)),
    );
  return topics;
}
