import { isRevisionOf, sessionAt } from "../../protocol/facts/past.ts";
import type { Session } from "../../protocol/facts/session.ts";
import { graphOf } from "../../protocol/graph/derive.ts";
import { viewOf } from "../../protocol/graph/turn-view.ts";
import type { Graph } from "../../protocol/graph/types.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { clip, oneLine } from "../../protocol/text.ts";
import { changedContents, wholeContents, type Contents } from "./contents.ts";
import { bytesOf, claimSection, section } from "./fit.ts";
import { claimLine, topicLine } from "./lines.ts";
import { recall } from "./recall.ts";

export interface ProjectionRequest {
  sinceRevision?: number;
  query?: string;
  selected?: string;
  /** The turn under way, which is not yet overdue for its sync. */
  currentTurnId?: string;
  /** Replaces the first line, and counts towards the same budget. */
  heading?: string;
}

const TOPIC_BYTES = 900;
const RELATION_BYTES = 500;
/** A missed turn is offered with the next few turns; after that, only in a whole projection. */
const OFFERED_FOR_TURNS = 3;

/** The canvas as the model reads it: a text outline of at most 8,192 bytes. */
export function projectionOf(session: Session, request: ProjectionRequest = {}): string {
  const { sinceRevision: since, query, selected } = request;
  const isWhole = !isRevisionOf(session, since);
  const notes = [
    ...section("Selected on the page (the user’s “this”):", selected ? [selected] : [], 1, 800),
    ...section(
      "Unsynced turns (read with vibe_canvas_get, sync with turnId):",
      unsyncedIds(session, request, isWhole),
      5,
      200,
    ),
    ...section(
      "Related older claims:",
      query ? recalledLines(graphOf(session), query, isWhole ? 5 : 3) : [],
      5,
      1_400,
    ),
  ];
  if (since === session.revision)
    return [request.heading ?? `Revision ${since}: no changes.`, ...notes].join("\n");

  const graph = graphOf(session);
  const extent = isWhole
    ? `${graph.turns.length} turns, ${graph.claims.length} claims.`
    : `changes since ${since}.`;
  const heading = request.heading ?? `Revision ${session.revision}: ${extent}`;
  const contents = isWhole
    ? wholeContents(graph)
    : changedContents(graphOf(sessionAt(session, since)), graph);
  const room = LIMITS.projectionBytes - bytesOf([heading, ...notes]);
  return [heading, ...fitContents(graph, contents, room), ...notes].join("\n");
}

function fitContents(graph: Graph, contents: Contents, maxBytes: number): string[] {
  const overview = contents.overview
    ? [`Overview: ${oneLine(clip(contents.overview, LIMITS.overviewCharacters))}`]
    : [];
  const notices = [
    ...section("Flags:", contents.flags, 6, 600),
    ...section("Candidates:", contents.candidates, 5, 700),
    ...section("The user’s choices (final):", contents.userChoices, 12, 400),
    ...section("Gone:", contents.gone, 20, 500),
  ];
  const room = maxBytes - bytesOf([...overview, ...notices]);
  const { lines, shown } = claimSection(
    graph,
    contents.claims,
    room - TOPIC_BYTES - RELATION_BYTES,
  );
  const headed = new Set(shown.map(({ primaryTopicId }) => primaryTopicId));
  const otherTopics = contents.topics.filter(({ id }) => !headed.has(id)).map(topicLine);
  return [
    ...overview,
    ...lines,
    ...section(headed.size > 0 ? "Other topics:" : "Topics:", otherTopics, 20, TOPIC_BYTES),
    ...section(
      "Relations:",
      contents.relations(new Set(shown.map(({ id }) => id))),
      10,
      RELATION_BYTES,
    ),
    ...notices,
  ];
}

function recalledLines(graph: Graph, query: string, count: number): string[] {
  return recall(graph, query, count).map(
    (claim) => `${claimLine(claim, 120)} in ${claim.primaryTopicId}`,
  );
}

function unsyncedIds(
  { turns }: Session,
  { currentTurnId }: ProjectionRequest,
  isWhole: boolean,
): string[] {
  return turns
    .map(viewOf)
    .slice(isWhole ? 0 : -OFFERED_FOR_TURNS - 1)
    .filter(
      ({ id, awaiting, manualPick }) => awaiting && manualPick !== false && id !== currentTurnId,
    )
    .map(({ id }) => id)
    .reverse();
}
