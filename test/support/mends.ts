// A small canvas, and each way to mend it: what then holds, what the model is told, and how it might undo that.
import { link, merge, status, unlink } from "./operations.ts";

export const ASKS = "Change it back";

export const LAUNCH = [
  {
    userText: "Ship in May. Call Legal. Build or buy? Buy. Cost matters.",
    notes: `# side Side
# main Main
ship decision: Ship in May | Ship in May
call action: | Call Legal
how question: | Build or buy?
buy option option_for how: Buy | Buy.
cost fact supports ship: Cost is no object | Cost matters`,
  },
  { userText: "It is too dear.", notes: "# main\ndear fact: | too dear\ndear into cost" },
  { userText: "Carry on" },
];

const has = (id, field, value) => (graph) =>
  graph.claims.find((claim) => claim.id === id)?.[field] === value;

export const MENDS = {
  "tick an action": {
    mend: status("call", "done"),
    holds: has("call", "status", "done"),
    told: "call done",
    reversal: "call active",
  },
  "drop a claim": {
    mend: status("ship", "retracted"),
    holds: has("ship", "status", "retracted"),
    told: "ship retracted",
    reversal: "ship active",
  },
  "reject an option": {
    mend: status("buy", "rejected"),
    holds: has("buy", "outcome", "rejected"),
    told: "buy rejected",
    reversal: "buy answers how",
  },
  "park an option": {
    mend: status("buy", "parked"),
    holds: has("buy", "outcome", "parked"),
    told: "buy parked",
    reversal: "buy active",
  },
  "choose an option": {
    mend: link("buy", "answers", "how"),
    holds: has("buy", "outcome", "chosen"),
    told: "buy answers how",
    reversal: "how active",
  },
  "change a type": {
    mend: { op: "set_type", claimId: "ship", type: "fact" },
    holds: has("ship", "type", "fact"),
    told: "ship becomes fact",
    reversal: "ship becomes decision",
  },
  "move a claim": {
    mend: { op: "move_claim", claimId: "ship", primaryTopicId: "side" },
    holds: has("ship", "primaryTopicId", "side"),
    told: "ship to #side",
    reversal: "ship to #main",
  },
  "merge two claims": {
    mend: merge("call", "ship"),
    holds: has("call", "id", undefined),
    told: "call into ship",
    reversal: "call split",
  },
  "merge two topics": {
    mend: { op: "merge_topics", sourceId: "main", targetId: "side" },
    holds: has("ship", "primaryTopicId", "side"),
    told: "#main into #side",
  },
  "split a merge": {
    mend: { op: "split_claim", claimId: "dear" },
    holds: has("dear", "text", "too dear"),
    told: "dear split",
    reversal: "dear into cost",
  },
  "remove a link": {
    mend: unlink("cost", "ship"),
    holds: ({ relations }) => !relations.some(({ type }) => type === "supports"),
    told: "cost unlink ship",
    reversal: "cost supports ship",
  },
  "detach a quote": {
    mend: { op: "detach_quote", claimId: "ship", turnId: "t1" },
    holds: has("ship", "author", "assistant"),
    told: "ship without its quote of t1",
  },
  "reword a claim": {
    mend: { op: "set_wording", claimId: "cost", turnId: "t1" },
    holds: has("cost", "text", "Cost matters"),
    told: "cost worded as its quote of t1",
    reversal: "cost fact: Cost is all",
  },
};
