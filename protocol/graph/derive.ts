import { themeOf, titleOf } from "../facts/choices.ts";
import type { Session } from "../facts/session.ts";
import { changesStatus, RELATION_TYPES } from "../vocabulary.ts";
import { evidenceOf, type ClaimEntry } from "./claim-ledger.ts";
import { Ledger } from "./ledger.ts";
import { overviewOf } from "./overview.ts";
import { flagFallenPremises, standingsOf, type Standing } from "./status.ts";
import { viewOf } from "./turn-view.ts";
import type { Claim, Graph, Relation, Topic } from "./types.ts";

/** Turns stored facts into the canvas. It succeeds for every subset of picked turns. */
export function deriveGraph(session: Session): Graph {
  const ledger = new Ledger();
  const turns = session.turns.map((turn, index) => {
    const view = viewOf(turn, index);
    for (const { operations } of turn.syncs) {
      for (const operation of operations) ledger.record(operation, view, view.picked);
    }
    return view;
  });

  const standings = standingsOf(ledger);
  const claims = new Map<string, Claim>();
  for (const entry of ledger.claims.all()) {
    claims.set(entry.id, claimFrom(entry, standings.get(entry.id), ledger));
  }
  const claimOf = (id: string): Claim | undefined => {
    const entry = ledger.claims.find(id);
    return entry && claims.get(entry.id);
  };
  const topics = ledger.topics.shown(topicsInUse(claims.values()));
  const relations = relationsOf(ledger, claimOf, topics);
  flagFallenPremises(claims, relations);
  for (const choice of session.choices) {
    if (choice.kind !== "mark") continue;
    const claim = claimOf(choice.claimId);
    if (claim) claim.mark = choice.mark ?? undefined;
  }

  return {
    id: session.id,
    title: titleOf(session) || (topics[0]?.title ?? ""),
    revision: session.revision,
    updatedAt: session.updatedAt,
    theme: themeOf(session),
    overview: overviewOf(session.turns, turns),
    lastTurn: turns.findLast(({ picked }) => picked)?.number ?? 0,
    turns,
    topics,
    claims: [...claims.values()],
    relations,
  };
}

const graphs = new WeakMap<Session, Graph>();

/** `deriveGraph`, once for each state of a session. */
export function graphOf(session: Session): Graph {
  const graph = graphs.get(session) ?? deriveGraph(session);
  graphs.set(session, graph);
  return graph;
}

function claimFrom(entry: ClaimEntry, standing: Standing | undefined, { topics }: Ledger): Claim {
  const primaryTopicId = topics.resolve(entry.primaryTopicId);
  return {
    id: entry.id,
    text: entry.text,
    type: entry.type,
    status: standing?.status ?? "active",
    primaryTopicId,
    relatedTopicIds: distinctExcept(
      entry.relatedTopicIds.map((id) => topics.resolve(id)),
      primaryTopicId,
    ),
    evidence: evidenceOf(entry),
    earlierWordings: distinctExcept(entry.earlierWordings, entry.text),
    lastTurn: entry.lastTurn,
    successorId: standing?.successorId,
    answerIds: standing?.answerIds ?? [],
    statusEvidence: standing?.statusEvidence,
    fallenPremiseIds: [],
    mark: undefined,
  };
}

function distinctExcept(values: string[], except: string): string[] {
  return values.length === 0 ? [] : [...new Set(values)].filter((value) => value !== except);
}

function topicsInUse(claims: Iterable<Claim>): Map<string, number> {
  const lastTurns = new Map<string, number>();
  for (const { primaryTopicId, relatedTopicIds, lastTurn } of claims) {
    lastTurns.set(primaryTopicId, Math.max(lastTurn, lastTurns.get(primaryTopicId) ?? 0));
    for (const id of relatedTopicIds) lastTurns.set(id, lastTurns.get(id) ?? 0);
  }
  return lastTurns;
}

/** The links whose two ends both show. A statement about a claim also counts as touching it. */
function relationsOf(
  ledger: Ledger,
  claimOf: (id: string) => Claim | undefined,
  topics: Topic[],
): Relation[] {
  const topicsById = new Map(topics.map((topic) => [topic.id, topic]));
  const endOf = (id: string): Claim | Topic | undefined =>
    claimOf(id) ?? topicsById.get(ledger.topics.resolve(id));
  const relations = new Map<string, Relation>();

  for (const { operation, turn } of ledger.statements) {
    const touch = (end?: Claim | Topic): void => {
      if (end) end.lastTurn = Math.max(end.lastTurn, turn.number);
    };
    if (operation.op === "set_status") {
      touch(claimOf(operation.claimId));
      continue;
    }
    const [from, to] = [endOf(operation.fromId), endOf(operation.toId)];
    if (!from || !to || from === to) continue;
    if (operation.op === "unlink") {
      for (const type of RELATION_TYPES.filter((each) => !changesStatus(each))) {
        relations.delete(keyOf({ fromId: from.id, toId: to.id, type }));
        relations.delete(keyOf({ fromId: to.id, toId: from.id, type }));
      }
      continue;
    }
    [from, to].forEach(touch);
    const relation = { fromId: from.id, toId: to.id, type: operation.type };
    const key = keyOf(relation);
    if (!relations.has(key)) relations.set(key, relation);
  }
  return [...relations.values()];
}

function keyOf({ fromId, toId, type }: Relation): string {
  return JSON.stringify([type, type === "contradicts" ? [fromId, toId].sort() : [fromId, toId]]);
}
