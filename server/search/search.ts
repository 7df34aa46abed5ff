import { isTakenOut } from "../../protocol/facts/picks.ts";
import { isHidden } from "../../protocol/graph/status.ts";
import type { Graph } from "../../protocol/graph/types.ts";
import { clip, graphemes, oneLine } from "../../protocol/text.ts";
import type { ClaimStatus } from "../../protocol/vocabulary.ts";
import type { Workspace } from "../store/workspace.ts";
import { mapCanvases, type Audience } from "./library.ts";
import { rank, tokenize } from "./rank.ts";

export const DEFAULT_MATCHES = 20;
const EXCERPT_CHARACTERS = 160;
const EXCERPT_LEAD = 40;

export type Match = { canvasId: string; canvasTitle: string; id: string; text: string } & (
  | { kind: "canvas" }
  | { kind: "claim"; status: ClaimStatus }
  | { kind: "turn" | "reply"; picked: boolean; awaiting: boolean }
);

export interface SearchResult {
  matches: Match[];
  total: number;
  unreadable: string[];
}

/** Prefers texts with the very phrase, then those with every word, and failing both, those with any. */
export function searchWorkspace(
  workspace: Workspace,
  audience: Audience,
  query: string,
  limit = DEFAULT_MATCHES,
): SearchResult {
  const { results, unreadable } = mapCanvases(workspace, audience, searchableIn);
  const searchable = results.flat();
  const find = (match: "all" | "any"): Match[] =>
    rank(searchable, ({ text }) => text, query, match).map(({ item }) => item);
  const phrase = query.trim().toLowerCase();
  const withPhrase = (matches: Match[]): Match[] =>
    matches.filter(({ text }) => text.toLowerCase().includes(phrase));

  const withAll = find("all");
  // A query of signs or emoji alone has no words to rank by.
  const literal = withPhrase(withAll.length > 0 ? withAll : searchable);
  const found = [...new Set([...literal, ...withAll])];
  const matches = found.length > 0 ? found : find("any");
  return {
    matches: matches
      .slice(0, limit)
      .map((match) => ({ ...match, text: excerpt(match.text, query) })),
    total: matches.length,
    unreadable,
  };
}

function searchableIn(graph: Graph): Match[] {
  const canvas = { canvasId: graph.id, canvasTitle: graph.title };
  return [
    {
      ...canvas,
      kind: "canvas",
      id: graph.id,
      text: [graph.title, graph.overview].filter(Boolean).join(": "),
    },
    ...graph.claims
      .filter((claim) => !isHidden(claim))
      .map(({ id, text, status }): Match => ({ ...canvas, kind: "claim", id, text, status })),
    ...graph.turns.flatMap((turn): Match[] => {
      const { id, userText, reply, picked } = turn;
      const place = { ...canvas, id, picked, awaiting: turn.awaiting && !isTakenOut(turn) };
      const said: Match = { ...place, kind: "turn", text: userText };
      return reply ? [said, { ...place, kind: "reply", text: reply }] : [said];
    }),
  ];
}

function excerpt(text: string, query: string): string {
  const lower = text.toLowerCase();
  const needles = [
    query.trim().toLowerCase(),
    ...tokenize(query, { isQuery: true }).sort((a, b) => b.length - a.length),
  ];
  const at = lower.indexOf(needles.find((needle) => lower.includes(needle)) ?? "");
  const start =
    text.length <= EXCERPT_CHARACTERS
      ? 0
      : (graphemes(text).containing(at - EXCERPT_LEAD)?.index ?? 0);
  return (start > 0 ? "…" : "") + oneLine(clip(text.slice(start), EXCERPT_CHARACTERS));
}
