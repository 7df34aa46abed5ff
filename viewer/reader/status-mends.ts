import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { questionOf } from "../../protocol/graph/options.ts";
import type { Fields } from "../../protocol/operations/notes/notation.ts";
import { t } from "../messages/index.ts";

export interface StatusMend {
  label: string;
  icon: string;
  fields: Fields;
}

export function reopening(claimId: string): Fields {
  return { op: "set_status", claimId, status: "active" };
}

/** The states that a claim can be put in: the common ones for its type, and the rest. */
export function statusMendsOf(
  graph: Graph,
  claim: Claim,
): { common: StatusMend[]; rest: StatusMend[] } {
  const to = (status: string, label: string, icon = status): StatusMend => ({
    label,
    icon,
    fields: { op: "set_status", claimId: claim.id, status },
  });
  const reopen = to("active", t.mend.reopen, "revisit");
  const drop = to("retracted", t.mend.drop, "fallen");
  const [reject, park] = [to("rejected", t.mend.reject), to("parked", t.mend.park)];

  if (!claim.outcome) {
    if (claim.status === "done" || claim.status === "answered")
      return { common: [reopen], rest: [drop] };
    if (claim.status !== "active") return { common: [reopen], rest: [] };
    // Reopening is also the answer to the assistant's word that it was settled.
    const rest = claim.reports.length > 0 ? [reopen] : [];
    return claim.type === "action"
      ? { common: [to("done", t.mend.done)], rest: [...rest, drop] }
      : { common: [drop], rest };
  }

  const toId = questionOf(graph, claim)?.id;
  if (claim.outcome === "chosen") {
    const unchoose = toId ? [{ ...reopen, label: t.mend.unchoose, fields: reopening(toId) }] : [];
    return { common: unchoose, rest: [reject, park] };
  }
  const fields = { op: "link", fromId: claim.id, type: "answers", toId };
  const choose = toId ? [{ label: t.mend.choose, icon: "decision", fields }] : [];
  if (claim.outcome === "open") return { common: [...choose, reject], rest: [park] };
  return { common: [reopen], rest: [...choose, claim.outcome === "parked" ? reject : park] };
}
