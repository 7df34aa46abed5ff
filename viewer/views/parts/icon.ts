import type { Claim } from "../../../protocol/graph/types.ts";

/** The icon of a claim's type, or of the state that it has reached. */
export function iconOf({ type, status, outcome }: Claim): string {
  if (outcome === "chosen") return "decision";
  if (outcome === "rejected" || outcome === "parked") return outcome;
  return status === "done" || status === "answered" ? status : type;
}
