import { ROUTES, type Selection } from "../../protocol/wire/routes.ts";
import { patch } from "./api.ts";
import type { Outbox } from "./outbox.svelte.ts";

/** Keeps the model's "this" the same as the page's selection. */
export class Pointer {
  private selection: Selection | null = null;
  private wasMissed = false;
  private resending = Promise.resolve();

  constructor(
    private readonly id: string,
    private readonly outbox: Outbox,
  ) {}

  async point(selection: Selection | null): Promise<void> {
    [this.selection, this.wasMissed] = [selection, false];
    try {
      await this.outbox.send(() => patch(ROUTES.select, { id: this.id }, { selection }));
    } catch {
      this.wasMissed = true;
    }
  }

  /** Sends the selection again if the server missed it, and resolves once that is answered. */
  catchUp(): Promise<void> {
    if (this.wasMissed) this.resending = this.point(this.selection);
    return this.resending;
  }
}
