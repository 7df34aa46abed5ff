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
import { statusMendsOf } from "./status-mends.ts";

interface Reader {
  graph: Graph;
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

  constructor(private readonly reader: Reader) {}

  /** What Undo would take back. */
  get last(): Mend | undefined {
    return this.reader.live?.lastOwnMend;
  }

  open(subject: Selection, opener: Element): void {
    ignoreRepeatedClicks();
    if (this.reader.editable) this.menu = { subject, opener };
  }

  mend(fields: Fields): void {
    const { editable, selection } = this.reader;
    if (!editable) return;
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
  mendStatus(claim: Claim): void {
    const [first] = statusMendsOf(this.reader.graph, claim).common;
    if (first) this.mend(first.fields);
  }

  undo(mendId = this.last?.id): void {
    const { editable } = this.reader;
    if (!editable || mendId === undefined) return;
    editable.undoMend(mendId, (error) => this.refuse(error));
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

  private refuse(error: unknown): void {
    this.notice = undefined;
    this.refusal =
      error instanceof CanvasError && !error.cause
        ? t.mend.refused(error)
        : `${t.notSaved} ${causeOf(error)}`;
  }
}
