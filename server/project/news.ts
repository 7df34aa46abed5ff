// What has changed in the other canvases since a task was told what holds.
import type { Project, ProjectItem } from "../../protocol/wire/project.ts";
import { digest } from "../base/digest.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Heard } from "../store/side-files.ts";
import { withoutTwins, type Held } from "./held.ts";
import { HOLDINGS, type Holding, type Holdings } from "./holdings.ts";
import { itemMaker, projectFrom } from "./project.ts";
import { readShelf, stateOfOthers, type Reading, type Shelved } from "./shelf.ts";

const STANDS = "+";

// Short, since every task keeps one pair for each rule and decision of the project.
const keyOf = ({ place }: Holding): string => digest(place).slice(0, 10);
const stateOf = ({ list, changedAt }: Holding): string =>
  `${list === "ruledOut" ? "-" : STANDS}${digest(changedAt).slice(0, 5)}`;

/** An option that was only weighed and refused changes nothing for another task. */
function isWatched({ list, wasDecided }: Holding): boolean {
  return list === "rules" || list === "decisions" || (list === "ruledOut" && wasDecided === true);
}

/** The project as one canvas's task hears of it. */
export class Hearing {
  private readonly held: Held[];
  private readonly foreign: { held: Held; key: string; state: string }[];

  private constructor(
    private readonly workspace: Workspace,
    private readonly ownId: string,
    private readonly shelved: Shelved<Holdings>,
  ) {
    const own = shelved.values.find(({ canvasId }) => canvasId === ownId)?.items ?? [];
    const ownChanges = new Map(own.map(({ twin, changedAt }) => [twin, changedAt]));
    this.held = withoutTwins(shelved.values.filter(({ isLeftOut }) => !isLeftOut));
    // A fork's copy of what this canvas has is no other canvas's, until it changes there.
    this.foreign = this.held
      .filter(
        ({ holding }) => isWatched(holding) && ownChanges.get(holding.twin) !== holding.changedAt,
      )
      .map((held) => ({ held, key: keyOf(held.holding), state: stateOf(held.holding) }));
  }

  static async of(workspace: Workspace, ownId: string, reading?: Reading): Promise<Hearing> {
    return new Hearing(workspace, ownId, await readShelf(workspace, HOLDINGS, reading));
  }

  project(): Project {
    return projectFrom(this.workspace, this.shelved);
  }

  /** What a task knows once it has been told. */
  heard(): Heard {
    const known = this.foreign.map(({ key, state }) => `${key}=${state}`);
    return { others: stateOfOthers(this.workspace, this.ownId), known: known.join() };
  }

  /** Undefined if something that stood has left the project, and so can no longer be named. */
  newsAfter(heard: Heard): ProjectItem[] | undefined {
    const known = new Map(
      heard.known
        .split(",")
        .filter(Boolean)
        .map((each) => each.split("=") as [string, string]),
    );
    const gone = new Set([...known.keys()].filter((key) => known.get(key)?.startsWith(STANDS)));
    for (const { key } of this.foreign) gone.delete(key);
    for (const { holding } of this.held)
      if (gone.size > 0 && holding.list) gone.delete(keyOf(holding));
    if (gone.size > 0) return undefined;
    const itemOf = itemMaker(this.workspace, this.shelved.values);
    return this.foreign
      .filter(({ key, state }) => known.get(key) !== state)
      .map(({ held }) => itemOf(held))
      .filter(({ fellIn, restoredIn }) => (fellIn ?? restoredIn)?.canvasId !== this.ownId);
  }
}
