// Whether something that one canvas ruled out is still ruled out in the project.
import { addTo } from "../../protocol/base/collections.ts";
import type { ProjectItem } from "../../protocol/wire/project.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { heldIn, latestCopyOf, type Held } from "./held.ts";
import { HOLDINGS, type Holdings } from "./holdings.ts";
import { revives, sharing, termsIn, wantedBy, type Cues, type Wanted } from "./mentions.ts";
import { itemMaker } from "./project.ts";
import type { Fallen } from "./ruled-out.ts";
import { readShelf } from "./shelf.ts";

/** Of one text's matches, so many are looked up. */
const CANDIDATES = 8;

interface Decision {
  at: string;
  text: string;
  wanted: Wanted;
}

const indexes = new WeakMap<Holdings, Map<string, Decision[]>>();
/** By canvas and wording. An open canvas is indexed anew in each turn, with nearly the same decisions. */
const lastRead = new Map<string, Map<string, Wanted>>();

/** A canvas's decisions by their terms, made when a message first brings something up. */
function indexOf(canvas: Holdings): Map<string, Decision[]> {
  let index = indexes.get(canvas);
  if (index) return index;
  indexes.set(canvas, (index = new Map()));
  const [earlier, read] = [lastRead.get(canvas.canvasId), new Map<string, Wanted>()];
  lastRead.set(canvas.canvasId, read);
  for (const { said, text } of canvas.items.filter(({ list }) => list === "decisions")) {
    const decision = { at: said.at, text, wanted: earlier?.get(text) ?? wantedBy(text) };
    read.set(text, decision.wanted);
    for (const term of termsIn(decision.wanted)) addTo(index, term, decision);
  }
  return index;
}

export interface Ruling {
  key: string;
  item: ProjectItem;
}

export class Rulings {
  private readonly canvases: Holdings[];
  private readonly byId: Map<string, Holdings>;
  private readonly itemOf: (held: Held) => ProjectItem;

  private constructor(workspace: Workspace, all: Holdings[]) {
    this.canvases = all.filter(({ isLeftOut }) => !isLeftOut);
    this.byId = new Map(this.canvases.map((canvas) => [canvas.canvasId, canvas]));
    this.itemOf = itemMaker(workspace, all);
  }

  /** The project must have been followed. */
  static async of(workspace: Workspace): Promise<Rulings> {
    const { values } = await readShelf(workspace, HOLDINGS, { isFollowed: true });
    return new Rulings(workspace, values);
  }

  /**
   * Only what was ruled out before `time`, since the message that rules a thing out names it too.
   * `isMeant` judges each again, without the words that what stands in other canvases shares with it.
   * Each is looked up only when it is asked for.
   */
  *standingAt(time: string, found: Fallen[], isMeant: (cues: Cues) => boolean): Generator<Ruling> {
    const distinct = new Map(
      found.filter(({ canvasId }) => this.byId.has(canvasId)).map((fallen) => [fallen.key, fallen]),
    );
    const stands = (term: string): boolean => this.hasDecision(term, ({ at }) => at < time);
    for (const fallen of [...distinct.values()].slice(0, CANDIDATES)) {
      const own = heldIn(this.byId.get(fallen.canvasId), fallen.claimId);
      const held = own && latestCopyOf(own.holding, this.canvases);
      const item = held?.holding.list === "ruledOut" && this.itemOf(held);
      if (!item || item.at >= time || this.isDecidedAgain(fallen, item, time)) continue;
      const ofHeir = termsIn(wantedBy(item.heir?.text ?? ""));
      const cues = sharing(
        fallen.cues,
        (term, isName) => ofHeir.has(term) || (isName && stands(term)),
      );
      if (isMeant(cues)) yield { key: fallen.key, item };
    }
  }

  private hasDecision(term: string, isWanted: (decision: Decision) => boolean): boolean {
    return this.canvases.some((canvas) => indexOf(canvas).get(term)?.some(isWanted));
  }

  /** The user has since decided for it, though nobody linked the two. */
  private isDecidedAgain(
    { cues }: Fallen,
    { at: fellAt, successor }: ProjectItem,
    before: string,
  ): boolean {
    const [term = ""] = cues.toSorted((a, b) => b[1] - a[1])[0] ?? [];
    return this.hasDecision(
      term,
      ({ at, text, wanted }) =>
        at > fellAt && at < before && text !== successor?.text && revives(wanted, cues),
    );
  }
}
