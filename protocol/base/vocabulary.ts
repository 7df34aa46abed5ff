export const AI_PICKS = ["picked", "candidate", "ignored"] as const;
export const CLAIM_TYPES = [
  "fact",
  "judgment",
  "cause",
  "decision",
  "question",
  "action",
  "meta",
  "insight",
  "option",
  "constraint",
  "rule",
] as const;
export const RELATION_TYPES = [
  "causes",
  "supports",
  "contradicts",
  "depends_on",
  "example_of",
  "related_to",
  "supersedes",
  "answers",
  "option_for",
  "opposes",
  "part_of",
] as const;
export const CLAIM_STATUSES = [
  "active",
  "superseded",
  "retracted",
  "answered",
  "done",
  "rejected",
  "parked",
] as const;
export const SETTABLE_STATUSES = ["retracted", "done", "active", "rejected", "parked"] as const;
/** The links that may end at another canvas's claim. */
export const REF_LINKS = ["supersedes", "answers", "contradicts", "depends_on"] as const;
export const REF_ACTS = [...REF_LINKS, "unlink", ...SETTABLE_STATUSES] as const;
export const OUTCOMES = ["open", "chosen", "rejected", "parked"] as const;
/** `accepted`: the assistant proposed it, and the user's words back it. */
export const AUTHORS = ["user", "accepted", "assistant"] as const;
/** How a turn came, if not as a prompt: through a host's dialog, or as an attachment with no words. */
export const VIAS = ["answer", "approval", "refusal", "attachment"] as const;
/** What a reply may put before the user to decide. */
export const ASKS = ["question", "plan"] as const;
export const NOTES_IN = ["reply", "tool"] as const;
export const MARKS = ["pinned", "hidden"] as const;
export const THEMES = ["blue", "warm"] as const;
export const LANGUAGES = ["en", "zh"] as const;
export const EXPORT_FORMATS = [
  "md",
  "adr",
  "tasks",
  "brief",
  "html",
  "svg",
  "mermaid",
  "canvas",
  "json",
] as const;

export type AiPick = (typeof AI_PICKS)[number];
export type ClaimType = (typeof CLAIM_TYPES)[number];
export type RelationType = (typeof RELATION_TYPES)[number];
export type ClaimStatus = (typeof CLAIM_STATUSES)[number];
export type RefAct = (typeof REF_ACTS)[number];
export type Author = (typeof AUTHORS)[number];
export type Outcome = (typeof OUTCOMES)[number];
export type Via = (typeof VIAS)[number];
export type NotesIn = (typeof NOTES_IN)[number];
export type Ask = (typeof ASKS)[number];
export type Mark = (typeof MARKS)[number];
export type Theme = (typeof THEMES)[number];
export type Language = (typeof LANGUAGES)[number];
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** These two links close the claim they point at, so they need the user's words and cannot be unlinked. */
export function changesStatus(type: RelationType): boolean {
  return type === "supersedes" || type === "answers";
}

export function isRefLink(act: string | undefined): act is (typeof REF_LINKS)[number] {
  return REF_LINKS.some((link) => link === act);
}

/** It says what is to be done, and not how things are. */
export function isBinding(type: ClaimType | undefined): boolean {
  return type === "decision" || type === "constraint" || type === "rule";
}

export function canBeParked(type: ClaimType | undefined): boolean {
  return type === "option" || type === "question";
}

/** Houses claims that were sent with no topic. */
export const UNSORTED_TOPIC_ID = "unsorted";

/** Stands where a text was erased. It has no letter, so that no text can be found in it. */
export const ERASED = "█████";

/** Stands for a credential in whatever leaves a canvas. */
export const MASKED = "••••••••";

/** The user no longer holds it. Every other claim is standing. */
export function hasFallen({ status }: { status: ClaimStatus }): boolean {
  return status === "superseded" || status === "retracted" || status === "rejected";
}
