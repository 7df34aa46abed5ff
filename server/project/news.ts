// What has changed in the other canvases since a task was told what holds.
import type { Project, ProjectItem } from "../../protocol/wire/project.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Heard } from "../store/side-files.ts";
import { refMaker } from "./crossings.ts";
import { HOLDINGS, type Holding, type Holdings } from "./holdings.ts";
import { itemMaker, projectFrom, withoutTwins, type Held } from "./project.ts";
import { readShelf, stateOfOthers, type Shelved } from "./shelf.ts";

/** A turn is noted some time after it is said, so what was said shortly before a briefing may still be news. */
const NOTED_WITHIN_MS = 24 * 60 * 60 * 1_000;

const stateOf = ({ list, changedAt }: Holding): string => `${list} ${changedAt}`;
const isStanding = (state: string): boolean => !state.startsWith("ruledOut");

/** The project as one canvas's task hears of it. It must have been followed. */
export class Hearing {
  private readonly held: Held[];

  private constructor(
    private readonly workspace: Workspace,
    private readonly ownId: string,
    private readonly shelved: Shelved<Holdings>,
    private readonly others: string,
  ) {
    this.held = withoutTwins(shelved.values.filter(({ isLeftOut }) => !isLeftOut)).filter(
      ({ holding: { list } }) => list === "rules" || list === "decisions" || list === "ruledOut",
    );
  }

  static async of(workspace: Workspace, ownId: string): Promise<Hearing> {
    const others = stateOfOthers(workspace, ownId);
    return new Hearing(workspace, ownId, await readShelf(workspace, HOLDINGS), others);
  }

  project(): Project {
    return projectFrom(this.workspace, this.shelved);
  }

  /** What a task knows once it is shown these. Only they and the latest are kept, so that it stays small. */
  afterBriefing(shown: ProjectItem[]): Heard {
    const since = new Date(Date.now() - NOTED_WITHIN_MS).toISOString();
    const [refs, refOf] = [
      new Set(shown.map(({ ref }) => ref)),
      refMaker(this.workspace.canvasIds()),
    ];
    return this.heard(
      since,
      this.foreign().filter(
        ({ canvas, holding }) =>
          holding.changedAt > since || refs.has(refOf(canvas.canvasId, holding.claimId)),
      ),
    );
  }

  /** Undefined if something that stood has left the project, and so can no longer be named. */
  newsAfter({ since, known }: Heard): { items: ProjectItem[]; heard: Heard } | undefined {
    const places = new Set(this.held.map(({ holding }) => holding.place));
    if (Object.entries(known).some(([place, state]) => isStanding(state) && !places.has(place)))
      return undefined;
    const watched = this.foreign().filter(
      ({ holding }) => holding.place in known || holding.changedAt > since,
    );
    const items = watched
      .filter(({ holding }) => isNews(holding, known[holding.place]))
      .map(itemMaker(this.workspace, this.shelved.values))
      .filter(({ fellIn, restoredIn }) => (fellIn ?? restoredIn)?.canvasId !== this.ownId);
    return { items, heard: this.heard(since, watched) };
  }

  private foreign(): Held[] {
    return this.held.filter(({ canvas }) => canvas.canvasId !== this.ownId);
  }

  private heard(since: string, held: Held[]): Heard {
    const known = Object.fromEntries(held.map(({ holding }) => [holding.place, stateOf(holding)]));
    return { since, others: this.others, known };
  }
}

/** An option that was only weighed and refused changes nothing for another task. */
function isNews(holding: Holding, known: string | undefined): boolean {
  if (known !== undefined) return known !== stateOf(holding);
  return holding.list !== "ruledOut" || holding.wasDecided === true;
}
