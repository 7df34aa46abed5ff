// The project: what all the workspace's canvases hold, read together. It stores nothing of its own.
import { addTo } from "../../protocol/base/collections.ts";
import { compare } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { NOTHING_ELSEWHERE } from "../../protocol/graph/elsewhere.ts";
import type { Project, ProjectItem, ProjectList } from "../../protocol/wire/project.ts";
import { dayOf } from "../base/day.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { chainFrom } from "./chain.ts";
import { heldIn, latestCopyOf, withoutTwins, type Held } from "./held.ts";
import { HOLDINGS, type Holdings, type Pointer } from "./holdings.ts";
import { readShelf, refMakerOf, type Reading, type Shelved } from "./shelf.ts";
import { FOR_GOOD } from "./twins.ts";

type Named = NonNullable<ProjectItem["successor"]>;

export async function projectOf(workspace: Workspace, reading?: Reading): Promise<Project> {
  return projectFrom(workspace, await readShelf(workspace, HOLDINGS, reading));
}

export function projectFrom(
  workspace: Workspace,
  { values: canvases, failures }: Shelved<Holdings>,
): Project {
  const lists = new Map<ProjectList | undefined, Held[]>();
  for (const held of withoutTwins(canvases.filter(({ isLeftOut }) => !isLeftOut)))
    addTo(lists, held.holding.list, held);
  const itemOf = itemMaker(workspace, canvases);
  const listed = (list: ProjectList): Held[] => lists.get(list) ?? [];
  const newestFirst = (list: ProjectList): ProjectItem[] =>
    listed(list)
      .reverse()
      .map(itemOf)
      .sort((a, b) => compare(b.at, a.at));
  const [rules, decisions] = [newestFirst("rules"), mainFirst(listed("decisions")).map(itemOf)];
  // What the user has since said anew, in the same words, is not ruled out as well.
  const saidAt = new Map([...rules, ...decisions].map(({ text, at }) => [text.toLowerCase(), at]));
  return {
    rules,
    decisions,
    ruledOut: newestFirst("ruledOut").filter(
      ({ text, at }) => (saidAt.get(text.toLowerCase()) ?? "") <= at,
    ),
    questions: newestFirst("questions"),
    tasks: newestFirst("tasks"),
    leftOut: canvases.filter(({ isLeftOut }) => isLeftOut).map(({ canvasId }) => canvasId),
    failures,
    missing: failures.length > 0 ? [] : missingFrom(canvases),
  };
}

/** A damaged canvas would be missing too, and is named as damaged. */
function missingFrom(canvases: Holdings[]): string[] {
  const present = new Set(canvases.map(({ family }) => family));
  return canvases.flatMap(({ canvasTitle, refersTo }) =>
    refersTo
      .filter((createdAt) => !present.has(createdAt))
      .map(
        (createdAt) =>
          `"${canvasTitle}" refers to a canvas of ${dayOf(createdAt)} that is no longer here.`,
      ),
  );
}

/** Every canvas's first decision, newest first, and then every second. Parts stay with their whole. */
function mainFirst(decisions: Held[]): Held[] {
  const byCanvas = new Map<Held["canvas"], Held[]>();
  for (const held of decisions) addTo(byCanvas, held.canvas, held);
  return [...byCanvas.values()]
    .flatMap((own) => {
      const ids = new Set(own.map(({ holding }) => holding.claimId));
      let [place, at] = [0, ""];
      return own
        .sort((a, b) => (a.holding.rank ?? own.length) - (b.holding.rank ?? own.length))
        .map((held) => {
          if (!ids.has(held.holding.wholeId ?? ""))
            [place, at] = [place + 1, held.holding.changedAt];
          return { held, place, at };
        });
    })
    .sort((a, b) => a.place - b.place || compare(b.at, a.at))
    .map(({ held }) => held);
}

/** Adds the refs, and the words that other canvases keep. */
export function itemMaker(workspace: Workspace, canvases: Holdings[]): (held: Held) => ProjectItem {
  const refOf = refMakerOf(workspace);
  const byStart = new Map(canvases.map((canvas) => [refOf(canvas.canvasId, ""), canvas]));
  const namedIn = (canvasId: string, { id, text }: Pointer): Named => {
    if (text !== undefined) return { ref: refOf(canvasId, id), text };
    const { incoming, targets } = workspace.elsewhere.get(canvasId) ?? NOTHING_ELSEWHERE;
    const guests = [...incoming.map(({ by }) => by), ...targets.map(({ guest }) => guest)];
    return { ref: id, text: guests.find((guest) => guest?.ref === id)?.text ?? "" };
  };
  const inProject = canvases.filter(({ isLeftOut }) => !isLeftOut);
  /** A fork may since have replaced, reworded or hidden its copy of a successor. */
  const heldAt = (ref: string): Held | undefined => {
    const start = ref.slice(0, ref.indexOf("/") + 1);
    const own = heldIn(byStart.get(start), ref.slice(start.length));
    const copy = own && latestCopyOf(own.holding, inProject);
    return copy && copy.holding.changedAt > own.holding.changedAt ? copy : own;
  };
  /** What speaks for a replacement is why the thing went, unless that has been replaced in its turn. */
  const heirOf = (successor: Named): { heir?: Named; reasons?: string[] } => {
    const chain = chainFrom(successor.ref, (ref) => {
      const held = heldAt(ref);
      const next = held && hasFallen(held.holding) && held.holding.successor;
      return next ? namedIn(held.canvas.canvasId, next).ref : undefined;
    });
    const last = heldAt(chain.at(-1) ?? "");
    if (!last || hasFallen(last.holding) || last.holding.changedAt === FOR_GOOD) return {};
    const { claimId, text, reasons } = last.holding;
    const heir = { ref: refOf(last.canvas.canvasId, claimId), text };
    return { heir, reasons: chain.length === 1 ? reasons : undefined };
  };
  return ({ canvas: { canvasId, canvasTitle }, holding }) => {
    const { claimId, said, settled, settledIn, wholeId } = holding;
    const { incoming } = workspace.elsewhere.get(canvasId) ?? NOTHING_ELSEWHERE;
    const named = (pointer: Pointer): Named => namedIn(canvasId, pointer);
    const successor = holding.successor && named(holding.successor);
    const cause = incoming[settledIn ?? -1];
    const fellIn =
      holding.list === "ruledOut"
        ? (cause?.origin ?? (settled && { ...settled, canvasId, canvasTitle }))
        : undefined;
    const restoredIn = holding.status === "active" ? cause?.origin : undefined;
    const { quote, at } = fellIn ?? restoredIn ?? said;
    const { heir, reasons: forHeir = [] } = successor ? heirOf(successor) : {};
    return {
      ref: refOf(canvasId, claimId),
      text: holding.text,
      quote,
      at,
      canvasTitle,
      canvasId,
      claimId,
      fellIn,
      successor,
      heir,
      restoredIn,
      fellWithWhole: holding.fellWithWhole,
      type: holding.type,
      status: holding.status,
      quotes: holding.quotes ?? (said.quote ? [said] : []),
      reasons: holding.reasons.length > 0 ? holding.reasons : forHeir,
      question: holding.question && named(holding.question).text,
      wholeRef: wholeId === undefined ? undefined : refOf(canvasId, wholeId),
      decidedAt: holding.wasDecided && said.at,
      shaken: holding.shaken,
      conflicts: holding.conflicts?.map(named),
      fallenPremises: holding.fallenPremises?.map(named),
      isAssistants: holding.isAssistants,
      owner: holding.owner,
      due: holding.due,
    };
  };
}
