import { CanvasError } from "../../protocol/base/errors.ts";
import type { Mend } from "../../protocol/facts/session.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import type { Fields } from "../../protocol/operations/notes/notation.ts";
import type { Selection } from "../../protocol/wire/routes.ts";
import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
import { t } from "../messages/index.ts";
import { causeOf } from "../messages/trouble.ts";
import { nameOfMend } from "./describe-mend.ts";
import { ignoreRepeatedClicks } from "./double-click.ts";
import type { MapHold } from "./map-hold.svelte.ts";
import { statusMendsOf } from "./status-mends.ts";

interface Reader {
  graph: Graph;
  mapHold: MapHold;
  live?: LiveCanvas;
  editable?: LiveCanvas;
  selection?: Selection;
  select(selection: Selection): void;
}

/** The page's side of mending: the open menu, and what to say of the last mend. */
export class Mending {
  menu = $state.raw<{ subject: Selection; opener: Element }>();
  notice = $state.raw<string>();
  refusal = $state<string>();
  /** Counts mends and undos, so that two alike can be told apart. */
  count = $state(0);

  /** How to take back each pick and mark, and how many of this page's mends stood when it was made. */
  private readonly choices: { takeBack(): void; afterMends: number }[] = [];

  constructor(private readonly reader: Reader) {}

  /** What Undo would take back. */
  get last(): Mend | undefined {
    return this.reader.live?.lastOwnMend;
  }

  open(subject: Selection, opener: Element): void {
    ignoreRepeatedClicks();
    const { editable, graph } = this.reader;
    if (subject.kind === "claim" && !graph.lookup.claims.has(subject.id)) this.refuseAsOutdated();
    else if (editable) this.menu = { subject, opener };
  }

  /** `shown` is the graph that the reader acted on. A mend is judged against the present. */
  mend(fields: Fields, shown = this.reader.graph): void {
    const { editable, selection, graph, mapHold } = this.reader;
    if (!editable) return;
    const hasChanged = (id: string): boolean =>
      shown.lookup.claims.has(id) &&
      (!graph.lookup.claims.has(id) || mapHold.waiting.claimIds.includes(id));
    if (shown !== graph && Object.values(fields).some((each) => hasChanged(String(each))))
      return this.refuseAsOutdated();
    try {
      const operation = editable.mend(fields, (error) => this.refuse(error));
      this.tell(nameOfMend(operation));
      if ("sourceId" in operation && selection?.id === operation.sourceId)
        this.reader.select({ ...selection, id: operation.targetId });
    } catch (error) {
      if (!(error instanceof CanvasError)) throw error;
      this.refuse(error);
    }
  }

  /** Does what the claim's first button does. */
  mendStatus(claim: Claim, graph: Graph): void {
    const [first] = statusMendsOf(graph, claim).common;
    if (first) this.mend(first.fields, graph);
  }

  undo(mendId = this.last?.id): void {
    const { editable } = this.reader;
    if (!editable || mendId === undefined) return;
    editable.undoMend(mendId, (error) => this.refuse(error));
    this.tell(t.mend.undone);
  }

  /** For a pick or a mark. `set` makes it, and takes it back. */
  choose<Value>(before: Value, now: Value, set: (canvas: LiveCanvas, value: Value) => void): void {
    const { editable } = this.reader;
    if (!editable) return;
    set(editable, now);
    const afterMends = editable.standingOwnMends.length;
    this.choices.push({ takeBack: () => set(editable, before), afterMends });
  }

  /** Whatever the user did last, be it no mend. */
  undoLatest(): void {
    const [choice, mends] = [this.choices.at(-1), this.reader.editable?.standingOwnMends];
    if (!choice || !mends || mends.length > choice.afterMends) return this.undo();
    this.choices.pop()?.takeBack();
    this.tell(t.mend.undone);
  }

  dismiss(): void {
    this.notice = this.refusal = undefined;
  }

  private tell(notice: string): void {
    [this.notice, this.refusal] = [notice, undefined];
    this.count++;
    ignoreRepeatedClicks();
  }

  private refuseAsOutdated(): void {
    [this.notice, this.refusal] = [undefined, t.mend.outdated];
    this.reader.mapHold.catchUp();
    ignoreRepeatedClicks();
  }

  private refuse(error: unknown): void {
    this.notice = undefined;
    this.refusal =
      error instanceof CanvasError && !error.cause
        ? t.mend.refused(error)
        : `${t.notSaved} ${causeOf(error)}`;
  }
}
