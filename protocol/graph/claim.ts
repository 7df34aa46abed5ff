// From a claim's entry in the ledger to the claim as it is read.
import { hasWording, type ClaimEntry } from "../ledger/claims.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { flatten } from "../ledger/nested.ts";
import type { ClaimStatus } from "../vocabulary.ts";
import { hasFallen } from "./status.ts";
import type { Claim, Evidence, Report } from "./types.ts";

/** For a claim that has stopped being an option since. */
const FOR_NO_OPTION: Partial<Record<ClaimStatus, ClaimStatus>> = {
  rejected: "retracted",
  parked: "active",
};

export function claimFrom(entry: ClaimEntry, ledger: Ledger): Claim {
  const { id, type, lastTurn } = entry;
  const { topics, claims, marks } = ledger;
  const evidence = evidenceOf(entry);
  const proposals = inTurnOrder(flatten(entry.proposals));
  const text = entry.text ?? (evidence[0] ?? proposals[0])?.quote ?? "";
  const primaryTopicId = topics.resolve(entry.primaryTopicId);
  const mergedIds = claims.mergedWith(id);

  const change = ledger.statuses.of(id);
  const byIds = change?.byIds
    ? flatten(change.byIds)
        .flatMap((byId) => claims.find(byId)?.id ?? [])
        .filter((byId) => byId !== id)
    : [];
  // A claim is not superseded or answered by one that does not show, or that it has become.
  const set = !change || (change.byIds && byIds.length === 0) ? "active" : change.status;
  const status = type === "option" ? set : (FOR_NO_OPTION[set] ?? set);

  return {
    id,
    text,
    type,
    status,
    outcome: undefined,
    owner: type === "action" ? entry.owner : undefined,
    due: type === "action" ? entry.due : undefined,
    primaryTopicId,
    relatedTopicIds: distinctExcept(
      flatten(entry.relatedTopicIds).map((topicId) => topics.resolve(topicId)),
      primaryTopicId,
    ),
    author: evidence.length === 0 ? "assistant" : proposals.length > 0 ? "accepted" : "user",
    evidence,
    proposals,
    reports: entry.reports.length > 0 ? reportsOf(entry, ledger) : [],
    earlierWordings: distinctExcept(earlierWordingsOf(entry), text),
    mergedIds,
    lastTurn,
    successorId: status === "superseded" ? byIds[0] : undefined,
    answerIds: status === "answered" ? byIds : [],
    statusEvidence: change?.evidence,
    fallenPremiseIds: [],
    mends: [],
    mark: marks.markOf(id, mergedIds),
  };
}

function earlierWordingsOf({ earlierWordings, misheard }: ClaimEntry): string[] {
  return flatten(earlierWordings).filter((wording) => !misheard?.includes(wording));
}

/** Labelled if its wording has been revised. */
function evidenceOf(entry: ClaimEntry): Evidence[] {
  return inTurnOrder(
    flatten(entry.quotes).map(({ evidence, wording }) =>
      wording === undefined || hasWording(entry, wording) || entry.misheard?.includes(wording)
        ? evidence
        : { ...evidence, earlierWording: wording },
    ),
  );
}

function reportsOf(entry: ClaimEntry, ledger: Ledger): Report[] {
  return inTurnOrder(
    flatten(entry.reports).flatMap((report): Report[] => {
      if (typeof report !== "string") return [report];
      const answer = standingAnswer(report, ledger);
      if (!answer?.lastProposal || answer === entry) return [];
      return [{ ...answer.lastProposal, claimId: answer.id }];
    }),
  );
}

/** A superseded answer passes to its successor; a retracted one answers nothing. */
function standingAnswer(answerId: string, ledger: Ledger): ClaimEntry | undefined {
  const chain = new Set([answerId]);
  for (const id of chain) {
    const change = ledger.statuses.of(id);
    if (!change || !hasFallen(change)) return ledger.claims.find(id);
    for (const successorId of flatten(change.byIds ?? [])) chain.add(successorId);
  }
  return undefined;
}

/** Each range once, for each claim that answers with it. */
function inTurnOrder<Quote extends Report>(quotes: Quote[]): Quote[] {
  if (quotes.length < 2) return quotes;
  quotes.sort((a, b) => a.turnNumber - b.turnNumber);
  return [
    ...new Map(
      quotes.map((each) => [
        `${each.turnId} ${each.start} ${each.end} ${each.claimId ?? ""}`,
        each,
      ]),
    ).values(),
  ];
}

function distinctExcept(values: string[], except: string): string[] {
  return values.length === 0 ? values : [...new Set(values)].filter((value) => value !== except);
}
