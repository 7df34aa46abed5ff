// Whether something that one canvas ruled out is still ruled out in the project.
import { addTo } from "../../protocol/base/collections.ts";
import type { ProjectItem } from "../../protocol/wire/project.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { heldIn, latestCopyOf, type Held } from "./held.ts";
import { HOLDINGS, type Holding, type Holdings } from "./holdings.ts";
import { revives, sharing, termsTakenUpIn, type Cues } from "./mentions.ts";
import { itemMaker } from "./project.ts";
import type { Fallen } from "./ruled-out.ts";
import { readShelf } from "./shelf.ts";

/** Of one text's matches, so many are looked up. */
const CANDIDATES = 8;

const indexes = new WeakMap<Holdings, Map<string, Holding[]>>();

/** A canvas's decisions are indexed when a message first brings something up. */
function decisionsWith(term: string, canvas: Holdings): Holding[] {
  let index = indexes.get(canvas);
  if (!index) {
    indexes.set(canvas, (index = new Map()));
    for (const holding of canvas.items.filter(({ list }) => list === "decisions"))
      for (const each of new Set(termsTakenUpIn(holding.text))) addTo(index, each, holding);
  }
  return index.get(term) ?? [];
}

export class Rulings {
  private readonly byId: Map<string, Holdings>;

  private constructor(
    private readonly canvases: Holdings[],
    private readonly itemOf: (held: Held) => ProjectItem,
  ) {
    this.byId = new Map(canvases.map((canvas) => [canvas.canvasId, canvas]));
  }

  /** The project must have been followed. */
  static async of(workspace: Workspace): Promise<Rulings> {
    const { values } = await readShelf(workspace, HOLDINGS, { isFollowed: true });
    return new Rulings(
      values.filter(({ isLeftOut }) => !isLeftOut),
      itemMaker(workspace, values),
    );
  }

  /**
   * Only what was ruled out before `time`, since the message that rules a thing out names it too.
   * `isMeant` judges each again, without the words that what stands in other canvases shares with it.
   */
  standingAt(
    time: string,
    found: Fallen[],
    isMeant: (cues: Cues) => boolean,
  ): { key: string; item: ProjectItem }[] {
    const distinct = new Map(
      found.filter(({ canvasId }) => this.byId.has(canvasId)).map((fallen) => [fallen.key, fallen]),
    );
    return [...distinct.values()].slice(0, CANDIDATES).flatMap((fallen) => {
      const own = heldIn(this.byId.get(fallen.canvasId), fallen.claimId);
      const held = own && latestCopyOf(own.holding, this.canvases);
      const item = held?.holding.list === "ruledOut" && this.itemOf(held);
      if (!item || item.at >= time || this.isDecidedAgain(fallen, item, time)) return [];
      const ofHeir = termsTakenUpIn(item.heir?.text ?? "");
      const stands = (term: string): boolean =>
        this.hasDecision(term, ({ said }) => said.at < time);
      const cues = sharing(
        fallen.cues,
        (term, isName) => ofHeir.includes(term) || (isName && stands(term)),
      );
      return isMeant(cues) ? { key: fallen.key, item } : [];
    });
  }

  private hasDecision(term: string, isWanted: (decision: Holding) => boolean): boolean {
    return this.canvases.some((canvas) => decisionsWith(term, canvas).some(isWanted));
  }

  /** The user has since decided for it, though nobody linked the two. */
  private isDecidedAgain(
    { cues }: Fallen,
    { at, successor }: ProjectItem,
    before: string,
  ): boolean {
    const [term = ""] = cues.toSorted((a, b) => b[1] - a[1])[0] ?? [];
    return this.hasDecision(
      term,
      ({ said, text }) =>
        said.at > at && said.at < before && text !== successor?.text && revives(text, cues),
    );
  }
}
