// What one canvas adds to the project.
import equal from "fast-deep-equal";
import { addTo } from "../../protocol/base/collections.ts";
import { changesStatus, hasFallen } from "../../protocol/base/vocabulary.ts";
import { isLeftOut } from "../../protocol/facts/choices.ts";
import { isDecision, mainDecisionsFirst } from "../../protocol/graph/decisions.ts";
import { isHidden, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { questionOf, reasonsOf } from "../../protocol/graph/options.ts";
import { isAfterthought, partsOf, wholeOf } from "../../protocol/graph/parts.ts";
import {
  fallenPremisesOf,
  reportsOn,
  shownConflicts,
} from "../../protocol/graph/where-we-stand.ts";
import type { ProjectItem, ProjectList } from "../../protocol/wire/project.ts";
import type { Views } from "../canvas/gate/views.ts";
import type { Digest } from "./digests.ts";
import {
  isUsers,
  sayingIn,
  sayingOf,
  settledElsewhere,
  settlingOf,
  shakenBy,
  successorOf,
  type Saying,
} from "./origins.ts";
import { FALLEN } from "./ruled-out.ts";
import { changedAt, placeOf, twinOf } from "./twins.ts";

const QUOTES_KEPT = 5;
const REASONS_KEPT = 3;

/** A claim by its id here, or a guest by its ref. */
export interface Pointer {
  id: string;
  /** None for a guest, whose words are its own canvas's to keep. */
  text?: string;
}

export interface Holding extends Pick<
  ProjectItem,
  "claimId" | "text" | "type" | "status" | "reasons" | "shaken" | "isAssistants" | "owner" | "due"
> {
  /** None for what no longer belongs in any, such as a task that is done. */
  list?: ProjectList;
  /** The same for the copies that a fork or a second import has. */
  twin: string;
  /** Likewise, and made of no words, so that it may outlive an erasure. */
  place: string;
  changedAt: string;
  /** Its place among the canvas's main decisions. */
  rank?: number;
  said: Saying;
  /** Only if there are more than `said`. */
  quotes?: Saying[];
  settled?: Saying;
  /** Which of the incoming refs gave it its status. */
  settledIn?: number;
  wasDecided?: true;
  fellWithWhole?: true;
  question?: Pointer;
  wholeId?: string;
  successor?: Pointer;
  conflicts?: Pointer[];
  fallenPremises?: Pointer[];
}

export interface Holdings {
  canvasId: string;
  canvasTitle: string;
  isLeftOut: boolean;
  /** Its `createdAt`, and those of the canvases that it refers to. */
  family: string;
  refersTo: string[];
  items: Holding[];
  /** The first and the last of their places. A place starts with its time, so few canvases have one between. */
  span: [string, string];
}

export const HOLDINGS: Digest<Holdings> = {
  name: "holdings",
  isHot: true,
  // Or the first prompt hook would derive every canvas again, and could time out.
  alongside: [FALLEN],
  make(views) {
    const { session, forModel: graph } = views;
    const ranked = new Set<Claim>();
    const rank = (claim: Claim): void =>
      void (ranked.add(claim), partsOf(graph, claim).forEach(rank));
    mainDecisionsFirst(graph).forEach(rank);
    const ranks = new Map([...ranked].map((claim, place) => [claim, place]));
    const rivals = new Map<Claim, Claim[]>();
    for (const sides of shownConflicts(graph))
      for (const side of sides)
        for (const other of sides) if (other !== side) addTo(rivals, side, other);
    const successorIds = new Set([
      ...graph.claims.map(({ successorId }) => successorId),
      ...graph.refs.map(({ act, fromId }) => (act === "supersedes" ? fromId : undefined)),
    ]);
    const items = graph.claims
      .filter((claim) => matters(claim) || successorIds.has(claim.id))
      .map((claim) => holdingOf(views, claim, ranks.get(claim), rivals.get(claim)));
    const places = items.map(({ place }) => place).sort();
    return {
      canvasId: graph.id,
      canvasTitle: graph.title,
      isLeftOut: isLeftOut(session),
      family: session.createdAt,
      refersTo: [...new Set(graph.refs.flatMap(({ anchors }) => anchors[0]?.canvas ?? []))],
      items,
      span: [places[0] ?? "", places.at(-1) ?? ""],
    };
  },
};

/** Those that are in a list, or that tell that a twin no longer is. */
function matters(claim: Claim): boolean {
  const isListable = isDecision(claim) || ["rule", "question", "action"].includes(claim.type);
  const hasChanged =
    claim.fellAt !== undefined || claim.statusEvidence || claim.settledIn || claim.mends.length > 0;
  return isListable || hasFallen(claim) || Boolean(hasChanged);
}

function holdingOf(
  { forModel: graph, forUser: whole, elsewhere }: Views,
  claim: Claim,
  rank?: number,
  rivals?: Claim[],
): Holding {
  const { id: claimId, text, type, status, owner, due, evidence } = claim;
  const [said, settled, there] = [
    sayingOf(graph, claim),
    settlingOf(graph, claim),
    settledElsewhere(graph, claim),
  ];
  const premises = fallenPremisesOf(graph, claim);
  const [question, successor] = [questionOf(graph, claim), successorOf(graph, claim)];
  const side = hasFallen(claim) ? "against" : "for";
  return {
    claimId,
    text,
    type,
    status,
    owner,
    due,
    said,
    settled,
    list: listOf(graph, claim),
    twin: twinOf(whole, claimId),
    place: placeOf(whole, claimId),
    rank,
    changedAt: changedAt(graph, claim),
    quotes:
      evidence.length > 1
        ? evidence.slice(-QUOTES_KEPT).map((each) => sayingIn(graph, 0, each))
        : undefined,
    settledIn: there && elsewhere.incoming.findIndex(({ origin }) => equal(origin, there)),
    fellWithWhole: claim.fellWithId !== undefined || undefined,
    wasDecided: (hasFallen(claim) && wasDecided(graph, claim)) || undefined,
    reasons: reasonsOf(graph, claim)
      .filter((reason) => reason.side === side && !hasFallen(reason.claim))
      .slice(0, REASONS_KEPT)
      .map((reason) => reason.claim.text),
    question: question && pointerTo(question),
    wholeId: wholeOf(graph, claim)?.id,
    successor: successor && !isHidden(successor) ? pointerTo(successor) : undefined,
    conflicts: rivals?.map(pointerTo),
    shaken: shakenBy(premises),
    fallenPremises: premises.length > 0 ? premises.map(pointerTo) : undefined,
    isAssistants:
      (evidence.length === 0 && !(isDecision(claim) && isUsers(graph, claim))) || undefined,
  };
}

function listOf(graph: Graph, claim: Claim): ProjectList | undefined {
  const { type, status, author } = claim;
  if (isHidden(claim)) return undefined;
  const whole = graph.lookup.claims.get(claim.fellWithId ?? "");
  if (whole) return isAfterthought(claim, whole) ? undefined : "ruledOut";
  if (hasFallen(claim)) {
    // What the assistant said and then took back itself was never the user's to rule out.
    const words = settlingOf(graph, claim)?.quote;
    const isRuling = author !== "assistant" || words !== "" || claim.mends.length > 0;
    return isRuling ? "ruledOut" : undefined;
  }
  if (type === "rule") return "rules";
  if (isDecision(claim)) return isUsers(graph, claim) ? "decisions" : undefined;
  if (status !== "active" || reportsOn(graph, claim).length > 0) return undefined;
  return type === "question" ? "questions" : type === "action" ? "tasks" : undefined;
}

function wasDecided({ lookup }: Graph, { id, type }: Claim): boolean {
  const relations = lookup.relationsByEnd.get(id) ?? [];
  return (
    type === "decision" ||
    type === "rule" ||
    (type === "option" &&
      relations.some((each) => each.fromId === id && changesStatus(each.type) && !each.reported))
  );
}

function pointerTo({ id, text, home }: Claim): Pointer {
  return home ? { id } : { id, text };
}
