import { isHidden, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import type { Fields } from "../../protocol/operations/notes/notation.ts";
import { t } from "../messages/index.ts";

export interface StatusMend {
  label: string;
  icon: string;
  hint?: string;
  fields: Fields;
}

export function reopening(claimId: string): Fields {
  return { op: "set_status", claimId, status: "active" };
}

/** From a constraint to a rule, and back. Only the user's words make a rule. */
function scopeMendsOf({ id, type, evidence }: Claim): StatusMend[] {
  if ((type !== "constraint" && type !== "rule") || evidence.length === 0) return [];
  const other = type === "rule" ? "constraint" : "rule";
  const fields = { op: "set_type", claimId: id, type: other };
  return [{ label: t.mend.make[other], icon: other, hint: t.scope[other], fields }];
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
    if (claim.status === "done" || claim.status === "answered" || claim.status === "parked")
      return { common: [reopen], rest: [drop] };
    if (claim.status !== "active") return { common: [reopen], rest: [] };
    // Reopening is also the answer to the assistant's word that it was settled.
    const rest = claim.reports.length > 0 ? [reopen] : [];
    if (claim.type === "question") return { common: [drop, park], rest };
    return claim.type === "action"
      ? { common: [to("done", t.mend.done)], rest: [...rest, drop] }
      : { common: [drop, ...scopeMendsOf(claim)], rest };
  }

  // Another canvas's question is mended on its own page.
  const question = graph.lookup.questionsByAnswer
    .get(claim.id)
    ?.find((each) => !each.home && !isHidden(each));
  const toId = question?.id;
  // Both mends undo every earlier choice, so where there are several they say so.
  const hasSeveral = (question?.answerIds.length ?? 0) > 1;
  if (claim.outcome === "chosen") {
    const unchoose = toId
      ? [
          {
            ...reopen,
            label: hasSeveral ? t.mend.unchooseAll : t.mend.unchoose,
            fields: reopening(toId),
          },
        ]
      : [];
    return { common: unchoose, rest: [reject, park] };
  }
  const fields = { op: "link", fromId: claim.id, type: "answers", toId };
  const choose = toId
    ? [{ label: hasSeveral ? t.mend.chooseOnly : t.mend.choose, icon: "decision", fields }]
    : [];
  if (claim.outcome === "open") return { common: [...choose, reject], rest: [park] };
  return { common: [reopen], rest: [...choose, claim.outcome === "parked" ? reject : park] };
}
