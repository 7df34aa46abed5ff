import { clip, oneLine } from "../../protocol/base/text.ts";
import { isTakenOut } from "../../protocol/facts/picks.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { overviewOf } from "../../protocol/graph/overview.ts";
import { fallenPremisesOf, whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import type { Library, LibraryEntry, OpenItem } from "../../protocol/wire/library.ts";
import type { Audience } from "../canvas/gate/views.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { lastSaidAt, type Digest } from "../project/digests.ts";
import { shakenBy } from "../project/origins.ts";
import { readShelf } from "../project/shelf.ts";

const FIRST_CHARACTERS = 80;

const cardFor = (audience: Audience): Digest<{ entry: LibraryEntry; open: OpenItem[] }> => ({
  name: `card-${audience}`,
  make(views) {
    const graph = views[audience];
    const { id, title, turns, claims } = graph;
    const overview = overviewOf(graph);
    const updatedAt = lastSaidAt(views.session);
    const { questions, actions } = whereWeStand(graph);
    return {
      entry: {
        id,
        title,
        updatedAt,
        overview,
        turns: turns.length,
        claims: claims.length,
        refs: graph.refs.length || undefined,
        firstWords: title ? undefined : firstWordsOf(views.forModel),
      },
      open: [...questions, ...actions]
        .filter(({ status }) => status === "active")
        .map((claim) => openItemOf(graph, claim)),
    };
  },
});

export async function libraryOf(
  workspace: Workspace,
  audience: Audience = "forUser",
): Promise<Library> {
  const { values, failures } = await readShelf(workspace, cardFor(audience));
  const open = values.flatMap((card) => card.open);
  return {
    theme: workspace.preferredTheme(),
    canvases: values.map(({ entry }) => entry),
    unreadable: failures.map(({ message }) => message),
    failures: failures.length > 0 ? failures : undefined,
    open: open.length > 0 ? open : undefined,
  };
}

function firstWordsOf({ turns }: Graph): string | undefined {
  const first = turns.find((turn) => !isTakenOut(turn) && turn.userText.trim());
  return first && oneLine(clip(first.userText, FIRST_CHARACTERS));
}

function openItemOf(graph: Graph, claim: Claim): OpenItem {
  const { id, type, text, owner, due } = claim;
  const shaken = shakenBy(fallenPremisesOf(graph, claim));
  return {
    canvasId: graph.id,
    id,
    type: type === "question" ? type : "action",
    text,
    owner,
    due,
    shaken,
  };
}
