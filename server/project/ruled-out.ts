// "You ruled that out": finds what a message or a claim brings up again, in any canvas.
import { hasFallen, type ClaimType } from "../../protocol/base/vocabulary.ts";
import { isStandingDecision } from "../../protocol/graph/decisions.ts";
import { isHidden, type Claim } from "../../protocol/graph/graph.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Digest } from "./digests.ts";
import { cuesOf, mentionedIn, revives, takenUpIn, wantedBy, type Cues } from "./mentions.ts";
import { readShelf } from "./shelf.ts";
import { placeOf } from "./twins.ts";

export interface Fallen {
  canvasId: string;
  claimId: string;
  /** The same in a fork, and it has no words. */
  key: string;
  cues: Cues;
}

/** A corrected fact or a dropped question shares its words with what stands, and is nothing to propose again. */
const CAN_BE_RULED_OUT: ClaimType[] = [
  "option",
  "decision",
  "rule",
  "constraint",
  "action",
  "judgment",
  "insight",
];

/** A canvas's last digest, which most turns leave as it is. */
class Last {
  claims?: Claim[];
  from = "";
  fallen: Fallen[] = [];
}

export const FALLEN: Digest<Fallen[]> = {
  name: "fallen",
  isHot: true,
  make(views) {
    const graph = views.forModel;
    const last = views.remembered(Last);
    if (graph.claims === last.claims) return last.fallen;
    last.claims = graph.claims;
    const fallen = graph.claims.filter(
      (claim) => hasFallen(claim) && !isHidden(claim) && CAN_BE_RULED_OUT.includes(claim.type),
    );
    const standing = (fallen.length > 0 ? graph.claims : [])
      .filter((claim) => isStandingDecision(claim) && !isHidden(claim))
      .map(({ text }) => text);
    const from = JSON.stringify([
      fallen.map(({ id, text, evidence }) => [id, text, evidence.map(({ turnId }) => turnId)]),
      standing,
    ]);
    if (from === last.from) return last.fallen;
    last.from = from;
    const wanted = standing.map(takenUpIn);
    return (last.fallen = fallen.map((claim) => {
      const quotes = [...claim.evidence, ...claim.statusQuotes].map(({ quote }) => quote);
      const cues = cuesOf({ text: claim.text, quotes }, wanted);
      return { canvasId: graph.id, claimId: claim.id, key: placeOf(views.forUser, claim.id), cues };
    }));
  },
};

const known = new WeakMap<Workspace, { parts: Set<Fallen[]>; all: Fallen[] }>();

/** The same array while nothing has changed, since `mentionedIn` indexes it. The project must have been followed. */
export async function fallenIn(workspace: Workspace): Promise<Fallen[]> {
  const { values } = await readShelf(workspace, FALLEN, { isFollowed: true });
  const parts = values.filter(({ length }) => length > 0);
  const before = known.get(workspace);
  if (before?.parts.size === parts.length && parts.every((part) => before.parts.has(part)))
    return before.all;
  const all = parts.flat();
  known.set(workspace, { parts: new Set(parts), all });
  return all;
}

/** What the claim takes up again. A reason or a question may name a thing without wanting it. */
export function revivedBy(claim: Claim, fallen: Fallen[]): Fallen[] {
  const proposes = ["decision", "option", "action"].includes(claim.type);
  if (!proposes || hasFallen(claim) || isHidden(claim)) return [];
  const mentioned = mentionedIn(claim.text, fallen);
  const wanted = mentioned.length > 0 ? wantedBy(claim.text) : [];
  return mentioned.filter(({ cues }) => revives(wanted, cues));
}
