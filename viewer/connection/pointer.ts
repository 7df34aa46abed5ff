import { ROUTES, type Selection } from "../../protocol/wire/routes.ts";
import { patch } from "./api.ts";
import type { Outbox } from "./outbox.svelte.ts";

/** Keeps the model's "this" the same as the page's selection. */
export class Pointer {
  private selection: Selection | null = null;
  private wasMissed = false;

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

  /** Sends the selection again if the server missed it. */
  async catchUp(): Promise<void> {
    if (this.wasMissed) await this.point(this.selection);
  }
}
