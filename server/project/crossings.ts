// The refs between canvases: what each says of the others, and so what each is told.
import { addTo } from "../../protocol/base/collections.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { compare, latestOf } from "../../protocol/base/text.ts";
import { hasFallen, isRefLink } from "../../protocol/base/vocabulary.ts";
import { claimIdAt, keyOfAnchor } from "../../protocol/facts/anchors.ts";
import { isLeftOut } from "../../protocol/facts/choices.ts";
import type { Anchor } from "../../protocol/facts/operations.ts";
import type { Turn } from "../../protocol/facts/session.ts";
import type { Elsewhere, Guest, Incoming } from "../../protocol/graph/elsewhere.ts";
import { isHidden, type Claim, type Graph, type Ref } from "../../protocol/graph/graph.ts";
import { digest } from "../base/digest.ts";
import type { Views } from "../canvas/gate/views.ts";
import { longStartOf } from "../canvas/intake/refs.ts";
import { chainFrom } from "./chain.ts";
import type { Digest } from "./digests.ts";
import { sayingIn, sayingOf, type Saying } from "./origins.ts";
import { changedAt, chooseCopies } from "./twins.ts";

type Traveller = Omit<Guest, "ref" | "origin"> & { said: Saying };

interface Outgoing extends Pick<Ref, "anchors" | "act" | "fromId" | "heir" | "isChosen"> {
  /** None for a status, or for an answer that has since been dropped. */
  by?: Traveller;
  said: Saying;
  changedAt: string;
}

export interface Links {
  /** Its `createdAt`, which its forks share. */
  family: string;
  title: string;
  isLeftOut: boolean;
  outgoing: Outgoing[];
  /** Its claims that others refer to. */
  wanted: { anchors: Anchor[]; claim: Traveller; changedAt: string }[];
}

/** The turns as they were when last found to have no ref. */
class WithoutRefs {
  turns: Turn[] = [];
}

export const LINKS: Digest<Links> = {
  name: "links",
  isHot: true,
  make(views) {
    const { session, elsewhere } = views;
    const links = { family: session.createdAt, isLeftOut: isLeftOut(session) };
    const seen = views.remembered(WithoutRefs);
    const refers = session.turns.some(
      (turn, at) =>
        turn !== seen.turns[at] &&
        turn.syncs.some(({ operations }) => operations.some(({ op }) => op === "refer")),
    );
    if (!refers) seen.turns = session.turns;
    // Most canvases have no refs, and need not be derived.
    if (!refers && elsewhere.incoming.length === 0)
      return { ...links, title: "", outgoing: [], wanted: [] };
    const graph = views.forModel;
    return {
      ...links,
      title: graph.title,
      outgoing: graph.refs.map((ref) => outgoingOf(graph, ref)),
      wanted: elsewhere.incoming.flatMap(({ anchors }) => {
        const claim = claimAt(views, anchors);
        return claim
          ? { anchors, claim: travellerOf(graph, claim), changedAt: changedAt(graph, claim) }
          : [];
      }),
    };
  },
};

/** A ref starts with 8 characters of its canvas's id, and a few more where two ids start alike. */
export function refMaker(canvasIds: string[]): (canvasId: string, claimId: string) => string {
  const startOf = (id: string): string => id.slice(0, LIMITS.refCharacters);
  const byStart = new Map<string, string[]>();
  for (const id of canvasIds) addTo(byStart, startOf(id), id);
  return (canvasId, claimId) =>
    `${(byStart.get(startOf(canvasId))?.length ?? 0) > 1 ? longStartOf(canvasId) : startOf(canvasId)}/${claimId}`;
}

/** Only for the canvases that have something elsewhere. */
export function elsewhereByCanvas(all: ReadonlyMap<string, Links>): Map<string, Elsewhere> {
  const refOf = refMaker([...all.keys()]);
  const canvases = [...all].sort(([one], [other]) => compare(one, other));
  const families = new Map<string, string[]>();
  for (const [id, { family }] of canvases) addTo(families, family, id);
  const guestOf = (
    canvasId: string,
    canvasTitle: string,
    { said, ...claim }: Traveller,
  ): Guest => ({
    ...claim,
    ref: refOf(canvasId, claim.claimId),
    origin: { ...said, canvasId, canvasTitle },
  });
  const wanted = latestByKey(
    canvases.flatMap(([id, { wanted, title, isLeftOut }]) =>
      wanted.map(({ anchors, claim, changedAt }) => ({
        key: keyOf(anchors),
        changedAt: isLeftOut ? "" : changedAt,
        guest: { ...guestOf(id, title, claim), ...(isLeftOut && { isLeftOut }) },
      })),
    ),
  );
  const said = latestByKey(
    canvases.flatMap(([id, { outgoing, title, isLeftOut }]) =>
      (isLeftOut ? [] : outgoing).map(({ fromId, heir, by, said, changedAt, ...ref }) => {
        const { anchors, act } = ref;
        const origin = { ...said, canvasId: id, canvasTitle: title };
        const returned = heir && wanted.get(keyOf(heir))?.guest;
        const change: Incoming =
          returned && !returned.isLeftOut
            ? { anchors, act: "supersedes", by: returned, heir, origin }
            : { ...ref, by: by && guestOf(id, title, by), origin };
        return { key: JSON.stringify([keyOf(anchors), act, said.at, fromId]), changedAt, change };
      }),
    ),
  );

  const result = new Map<string, Elsewhere>();
  const of = (id: string): Elsewhere => {
    const elsewhere = result.get(id) ?? { incoming: [], targets: [] };
    result.set(id, elsewhere);
    return elsewhere;
  };
  for (const [id, { outgoing }] of canvases)
    for (const { anchors } of outgoing) {
      const guest = wanted.get(keyOf(anchors))?.guest;
      if (guest) of(id).targets.push({ anchors, guest });
    }
  for (const { change } of said.values()) {
    if (isRefLink(change.act) && !change.by) continue;
    for (const id of families.get(change.anchors[0]?.canvas ?? "") ?? [])
      if (id !== change.origin.canvasId) of(id).incoming.push(change);
  }
  for (const { incoming } of result.values())
    incoming.sort((a, b) => compare(a.origin.at, b.origin.at));
  return result;
}

/** All that a digest may depend on. It has no words, so a correction elsewhere spoils no digest here. */
export function contextOf({ incoming, targets }: Elsewhere): string {
  const stateOf = (guest?: Guest): unknown =>
    guest && [
      guest.ref,
      guest.type,
      guest.status,
      guest.outcome,
      guest.isGone,
      guest.hasHeir,
      guest.isHidden,
      guest.isLeftOut,
    ];
  const changeOf = ({ anchors, act, by, origin }: Incoming): unknown => [
    [anchors, act, stateOf(by)],
    [origin.canvasId, origin.turnId, origin.at],
  ];
  return digest(
    JSON.stringify([
      incoming.map(changeOf),
      targets.map(({ anchors, guest }) => [anchors, stateOf(guest)]),
    ]),
  );
}

/** A fork repeats the claims and refs that it inherited. */
function latestByKey<Copy extends { key: string; changedAt: string }>(
  copies: Copy[],
): Map<string, Copy> {
  return chooseCopies(
    copies,
    ({ key }) => key,
    (copy, known) => copy.changedAt > known.changedAt,
  );
}

function keyOf(anchors: Anchor[]): string {
  return anchors.map(keyOfAnchor).join();
}

function claimAt(views: Views, anchors: Anchor[]): Claim | undefined {
  const noted = claimIdAt(views.session, anchors);
  return noted === undefined
    ? undefined
    : views.forModel.lookup.claims.get(views.claimIdOf(noted) ?? "");
}

function outgoingOf(graph: Graph, ref: Ref): Outgoing {
  const { act, anchors, fromId, heir, isChosen, turnNumber, evidence } = ref;
  const from = graph.lookup.claims.get(fromId ?? "");
  const chain = from ? chainOf(graph, from) : [];
  // A superseded answer passes to its successor; one that is dropped or parked answers nothing.
  const answer = endsStanding(chain) ? chain.findLast(({ home }) => !home) : undefined;
  const by = act === "answers" ? answer : from;
  const words = evidence ?? from?.evidence.findLast((each) => each.turnNumber === turnNumber);
  return {
    anchors,
    act,
    fromId,
    heir,
    isChosen,
    by: by && travellerOf(graph, by),
    said: sayingIn(graph, turnNumber, from && isHidden(from) ? undefined : words),
    changedAt: latestOf(chain.map((claim) => (claim.home ? "" : changedAt(graph, claim)))),
  };
}

/** The claim, its successor and so on, as far as the first guest. */
function chainOf({ lookup: { claims } }: Graph, first: Claim): Claim[] {
  return chainFrom(first, ({ home, successorId = "" }) =>
    home ? undefined : claims.get(successorId),
  );
}

function endsStanding(chain: Claim[]): boolean {
  const last = chain.at(-1);
  return (
    last?.home?.hasHeir ?? (last !== undefined && !hasFallen(last) && last.status !== "parked")
  );
}

function travellerOf(graph: Graph, claim: Claim): Traveller {
  const { id: claimId, text, type, status, outcome, fellAt } = claim;
  const said = sayingOf(graph, claim);
  return {
    claimId,
    text,
    type,
    status,
    outcome,
    isGone: fellAt !== undefined,
    hasHeir: endsStanding(chainOf(graph, claim)),
    isHidden: isHidden(claim),
    said,
  };
}
