// From a claim's entry in the ledger to the claim as it is read.
import { hasWording, type ClaimEntry } from "../ledger/claims.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { flatten } from "../ledger/nested.ts";
import type { Claim, Evidence } from "./types.ts";

export function claimFrom(entry: ClaimEntry, ledger: Ledger): Claim {
  const { id, type, lastTurn } = entry;
  const { topics, claims, marks } = ledger;
  const evidence = evidenceOf(entry);
  const text = entry.text ?? evidence[0]?.quote ?? "";
  const primaryTopicId = topics.resolve(entry.primaryTopicId);
  const mergedIds = claims.mergedWith(id);

  const change = ledger.statusOf(id);
  const byIds = change?.byIds
    ? flatten(change.byIds)
        .flatMap((byId) => claims.find(byId)?.id ?? [])
        .filter((byId) => byId !== id)
    : [];
  // A claim is not superseded or answered by one that does not show, or that it has become.
  const status = !change || (change.byIds && byIds.length === 0) ? "active" : change.status;

  return {
    id,
    text,
    type,
    status,
    primaryTopicId,
    relatedTopicIds: distinctExcept(
      flatten(entry.relatedTopicIds).map((topicId) => topics.resolve(topicId)),
      primaryTopicId,
    ),
    evidence,
    earlierWordings: distinctExcept(flatten(entry.earlierWordings), text),
    mergedIds,
    lastTurn,
    successorId: status === "superseded" ? byIds[0] : undefined,
    answerIds: status === "answered" ? byIds : [],
    statusEvidence: change?.evidence,
    fallenPremiseIds: [],
    mark: marks.markOf(id, mergedIds),
  };
}

/** Each range of the user's text once, labelled if its wording has been revised. */
function evidenceOf(entry: ClaimEntry): Evidence[] {
  const labelled = flatten(entry.quotes).map(({ evidence, wording }) =>
    wording === undefined || hasWording(entry, wording)
      ? evidence
      : { ...evidence, earlierWording: wording },
  );
  if (labelled.length < 2) return labelled;
  labelled.sort((a, b) => a.turnNumber - b.turnNumber);
  return [
    ...new Map(labelled.map((each) => [`${each.turnId} ${each.start} ${each.end}`, each])).values(),
  ];
}

function distinctExcept(values: string[], except: string): string[] {
  return values.length === 0 ? values : [...new Set(values)].filter((value) => value !== except);
}
