import { heldBy } from "../facts/map-fields.ts";
import type { Mend, Session } from "../facts/session.ts";
import { Ledger } from "../ledger/ledger.ts";
import { claimFrom } from "./claim.ts";
import { addTo } from "./lookup.ts";
import { overviewOf } from "./overview.ts";
import { relationsOf } from "./relations.ts";
import { standInName } from "./stand-in.ts";
import { flagFallenPremises, isHidden, passAnswersOn, settleOutcomes } from "./status.ts";
import type { Claim, Graph } from "./types.ts";

/**
 * Reads the canvas from a ledger, after bringing that to `session`. It succeeds for every subset of
 * picked turns, and the graph shares nothing that the ledger will change.
 */
export function deriveGraph(session: Session, ledger = new Ledger()): Graph {
  const { turns, title, theme } = ledger.follow(session);
  const claims = new Map<string, Claim>();
  for (const entry of ledger.claims.all()) claims.set(entry.id, claimFrom(entry, ledger));
  passAnswersOn(claims);
  settleOutcomes(claims);
  attachMends(claims, ledger);
  const topics = ledger.topics.shown(topicsInUse(claims.values()));
  const shown = [...claims.values()].filter((claim) => !isHidden(claim));
  for (const topic of topics) topic.title ||= standInName(topic.id, shown);
  const relations = relationsOf(ledger, claims, topics);
  flagFallenPremises(claims, relations);

  return {
    id: session.id,
    title: title || (topics[0]?.title ?? ""),
    revision: session.revision,
    updatedAt: session.updatedAt,
    theme,
    overview: overviewOf(session.turns, turns),
    lastTurn: turns.findLast(({ picked }) => picked)?.number ?? 0,
    turns,
    topics,
    claims: [...claims.values()],
    relations,
    mends: ledger.mends,
  };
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

function topicsInUse(claims: Iterable<Claim>): Map<string, number> {
  const lastTurns = new Map<string, number>();
  for (const { primaryTopicId, relatedTopicIds, lastTurn } of claims) {
    lastTurns.set(primaryTopicId, Math.max(lastTurn, lastTurns.get(primaryTopicId) ?? 0));
    for (const id of relatedTopicIds) lastTurns.set(id, lastTurns.get(id) ?? 0);
  }
  return lastTurns;
}
