import { LIMITS } from "../../protocol/base/limits.ts";
import { clip, oneLine } from "../../protocol/base/text.ts";
import { isRevisionOf, lastChanged, rewrittenAt, wasMadeAt } from "../../protocol/facts/past.ts";
import { isAwaiting, isTakenOut, pickState, unmappedCount } from "../../protocol/facts/picks.ts";
import type { Session, Stamp, Turn } from "../../protocol/facts/session.ts";
import type { Graph } from "../../protocol/graph/graph.ts";
import { Views } from "../canvas/gate/views.ts";
import { isOfTask } from "../canvas/intake/turn-text.ts";
import { TextIndex } from "../search/text-index.ts";
import { changedContents, wholeContents, type Contents } from "./contents.ts";
import { bytesOf, claimSection, heldSection, section } from "./fit.ts";
import { claimLine, topicLine } from "./lines.ts";
import { recall } from "./recall.ts";

export interface ProjectionRequest {
  sinceRevision?: number;
  query?: string;
  selected?: string;
  /** The turn under way, which is not yet overdue for its sync. */
  currentTurnId?: string;
  task?: string;
  /** Whether the model made a later revision itself, and so needs no telling. */
  isOwn?: (revision: number) => boolean;
  /** What the model should do next. */
  advice?: string;
  /** What the other canvases have to say. */
  fromProject?: string[];
  /** Replaces the first line, and counts towards the same budget. */
  heading?: string;
}

const TOPIC_BYTES = 900;
const RELATION_BYTES = 500;
/** However much holds, the model needs the ids of what it has just noted. */
const RECENT_BYTES = 1_000;
/** A missed turn is offered with the next few turns; after that, only in a whole projection. */
const OFFERED_FOR_TURNS = 3;

/** The canvas as the model reads it: a text outline of at most 8,192 bytes. */
export function projectionOf(views: Views, request: ProjectionRequest = {}): string {
  const { session } = views;
  const { sinceRevision: since, query, selected } = request;
  const isWhole = !isRevisionOf(session, since) || since < rewrittenAt(session);
  const unmapped = isWhole ? unmappedCount(session) : 0;
  const notes = [
    ...(request.advice ? [request.advice] : []),
    ...(request.fromProject ?? []),
    ...section("Selected on the page (the user’s “this”):", selected ? [selected] : [], 1, 800),
    ...unsyncedLines(session, request, isWhole),
    ...(unmapped > 0
      ? [`${unmapped} earlier turns await mapping: vibe_canvas_get awaiting: true, if asked.`]
      : []),
    ...section(
      "Related older claims:",
      query ? recalledLines(views, query, isWhole ? 5 : 3) : [],
      5,
      1_400,
    ),
  ];
  if (since === session.revision)
    return [request.heading ?? `Revision ${since}: no changes.`, ...notes].join("\n");

  const graph = views.forModel;
  const extent = isWhole
    ? `${graph.turns.length} turns, ${graph.claims.length} claims.`
    : `changes since ${since}.`;
  const heading = request.heading ?? `Revision ${session.revision}: ${extent}`;
  const contents = isWhole
    ? wholeContents(graph)
    : changedContents(graphAt(views, since, request), graph);
  views.remembered(Shown).graph = graph;
  const room = LIMITS.projectionBytes - bytesOf([heading, ...notes]);
  const lines = fitContents(graph, contents, room);
  // A flag may come from the project too.
  const isSaid = (note: string): boolean =>
    Boolean(request.fromProject?.includes(note)) && lines.includes(note);
  return [heading, ...lines, ...notes.filter((note) => !isSaid(note))].join("\n");
}

/** The graphs that the next projection is most likely to be compared with. */
class Shown {
  /** The last projection's. */
  graph?: Graph;
  /** What the model's last sync made of it. */
  synced?: Pick<Views, "forModel" | "elsewhere">;
}

/** Spares deriving the past, if the user changes something before the next projection. */
export function rememberSynced(views: Views): void {
  views.remembered(Shown).synced = { forModel: views.forModel, elsewhere: views.elsewhere };
}

/** The past is derived anew only if no graph at hand has the same claims. */
function graphAt(views: Views, since: number, { isOwn }: ProjectionRequest): Graph {
  const { session, elsewhere } = views;
  const { graph: shown, synced } = views.remembered(Shown);
  const isKnown = (revision: number): boolean => revision <= since || Boolean(isOwn?.(revision));
  const fits = (graph: Graph | undefined): boolean => {
    if (!graph || !wasMadeAt(session, graph.revision, graph.updatedAt)) return false;
    const agrees = ({ revision }: Stamp): boolean =>
      isKnown(revision) === revision <= graph.revision;
    const agreed = Math.min(since, graph.revision);
    // Only these facts change a claim; a message or a reply alone does not.
    return (
      session.choices.every(agrees) &&
      session.turns.every(
        (turn) => lastChanged(turn) <= agreed || [...turn.picks, ...turn.syncs].every(agrees),
      )
    );
  };
  const afterSync = synced?.elsewhere === elsewhere ? synced.forModel : undefined;
  return [views.forModel, shown, afterSync].find(fits) ?? views.at(since, isOwn).forModel;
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
  const forClaims = room - TOPIC_BYTES - RELATION_BYTES;
  const held = heldSection(contents.held, forClaims - RECENT_BYTES);
  const { lines, shown } = claimSection(graph, contents.claims, forClaims - bytesOf(held));
  const headed = new Set(shown.map(({ primaryTopicId }) => primaryTopicId));
  const otherTopics = contents.topics.filter(({ id }) => !headed.has(id)).map(topicLine);
  return [
    ...overview,
    ...held,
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

function recalledLines(views: Views, query: string, count: number): string[] {
  if (views.forUser.claims.length <= LIMITS.projectionClaims) return [];
  return recall(views.forModel, views.remembered(TextIndex), query, count).map(
    (claim) => `${claimLine(claim, 120)} in ${claim.primaryTopicId}`,
  );
}

/** The latest are offered. A run of them, as after plan mode, is offered whole. */
export function unsyncedLines(
  { turns }: Session,
  { currentTurnId, task }: ProjectionRequest,
  isWhole: boolean,
): string[] {
  const latestByTask = new Map(turns.map((turn) => [turn.task, turn]));
  const isUnderWay = (turn: Turn): boolean =>
    turn.id === currentTurnId || (!isOfTask(turn, task) && latestByTask.get(turn.task) === turn);
  const recent = Math.max(0, turns.length - OFFERED_FOR_TURNS - 1);
  const ids = turns
    .slice(isWhole ? 0 : turns.findLastIndex((turn, at) => at <= recent && !isAwaiting(turn)) + 1)
    .filter(
      (turn) =>
        isAwaiting(turn) && !turn.messageId && !isTakenOut(pickState(turn)) && !isUnderWay(turn),
    )
    .map(({ id }) => id);
  return section(
    "Unsynced turns (read with vibe_canvas_get, sync under @id):",
    ids.reverse(),
    5,
    200,
  );
}
