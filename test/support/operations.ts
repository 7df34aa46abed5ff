import { printNotes } from "./print-notes.ts";

export const topic = (id, title = `Topic ${id}`, rest = {}) => ({
  op: "upsert_topic",
  id,
  title,
  ...rest,
});
export const claim = (id, text, sourceQuote, rest = {}) => ({
  op: "upsert_claim",
  id,
  text,
  sourceQuote,
  primaryTopicId: "main",
  ...rest,
});
export const evidence = (id, sourceQuote) => ({ op: "upsert_claim", id, sourceQuote });
export const link = (fromId, type, toId) => ({ op: "link", fromId, type, toId });
export const unlink = (fromId, toId) => ({ op: "unlink", fromId, toId });
export const merge = (sourceId, targetId) => ({ op: "merge_claims", sourceId, targetId });
export const status = (claimId, status, sourceQuote) => ({
  op: "set_status",
  claimId,
  status,
  sourceQuote,
});

/** The arguments of a sync, with the topic that `claim` uses by default. */
export const turn = (userText, operations = [], rest = {}) => ({
  userText,
  conceptOperations: [topic("main", "Main"), ...operations],
  ...rest,
});

/** A turn that says one claim and is quoted whole. */
export const saying = (id, text, rest = {}, ...more) =>
  turn(text, [claim(id, text, text, rest), ...more]);

/** The arguments of a sync, converted mechanically to what the skill teaches. */
export function asNotes({
  userText,
  reply,
  aiPick,
  conceptOperations = [],
  candidateUpdates = [],
}) {
  const settled = candidateUpdates.map(({ turnId, aiPick }) => `@${turnId} ${aiPick}`);
  const notes = [printNotes(conceptOperations), ...settled].filter(Boolean).join("\n") || undefined;
  return { userText, reply, aiPick: aiPick === "picked" ? undefined : aiPick, notes };
}
