import { isHidden } from "../../protocol/graph/status.ts";
import type { LeftOut } from "../../protocol/wire/routes.ts";
import type { Views } from "./views.ts";

/** What the gate keeps out of a shared export, counted for the user who is about to send one. */
export function leftOutOf({ forUser: whole, forOthers: shared }: Views): LeftOut {
  const hiddenClaims = whole.claims.filter(isHidden).length;
  const proseIn = (claims: typeof whole.claims): number =>
    claims.reduce(
      (sum, { proposals, earlierWordings }) => sum + 1 + proposals.length + earlierWordings.length,
      0,
    );
  return {
    turns: whole.turns.filter(({ picked, erased }) => !picked && !erased).length,
    hiddenClaims,
    retellings:
      proseIn(whole.claims.filter((claim) => !isHidden(claim))) -
      proseIn(shared.claims) +
      shared.topics.filter(({ title }) => !title).length +
      Number(whole.title !== shared.title) +
      Number(whole.overview !== shared.overview),
    replies: whole.turns.filter(({ reply }) => reply).length,
  };
}
