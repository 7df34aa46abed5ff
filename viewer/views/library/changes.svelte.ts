import { SvelteSet } from "svelte/reactivity";
import type { LibraryEntry } from "../../../protocol/wire/library.ts";
import type { ProjectItem } from "../../../protocol/wire/project.ts";
import { ROUTES } from "../../../protocol/wire/routes.ts";
import { AS_CHANGE, ask, patch } from "../../connection/api.ts";
import { t } from "../../messages/index.ts";
import { causeOf } from "../../messages/trouble.ts";
import { ignoreRepeatedClicks } from "../../reader/double-click.ts";

interface Change {
  /** The item's ref, or the canvas's id. */
  subject: string;
  /** It has none of the item's words, which may be erased while it shows. */
  notice: string;
  undo: () => Promise<unknown>;
}

/** What the user changes from the project's page. Each change is stored in its own canvas. */
export class Changes {
  /** The subjects whose change is on its way. */
  readonly pending = new SvelteSet<string>();
  /** What can be undone, oldest first. */
  made = $state.raw<Change[]>([]);
  notice = $state<string>();
  refusal = $state<string>();
  /** The last that landed, for the focus to follow. */
  landed = $state.raw<{ subject: string; isUndone: boolean }>();

  constructor(private readonly refresh: () => Promise<void>) {}

  setStatus(item: ProjectItem, status: "done" | "retracted"): Promise<void> {
    const { ref, claimId, canvasId: id } = item;
    return this.make(ref, t.mend.made[status], async () => {
      const body = JSON.stringify({ op: "set_status", claimId, status });
      const { mendId } = await ask(ROUTES.mend, { id }, { ...AS_CHANGE, body });
      return () => ask(ROUTES.undoMend, { id, mendId }, AS_CHANGE);
    });
  }

  leaveOut({ id }: LibraryEntry, isLeftOut: boolean): Promise<void> {
    const act = isLeftOut ? t.projectPage.leftOut : t.projectPage.takenBack;
    return this.make(id, act, async () => {
      await patch(ROUTES.leaveOut, { id }, { isLeftOut });
      return () => patch(ROUTES.leaveOut, { id }, { isLeftOut: !isLeftOut });
    });
  }

  async undo(): Promise<void> {
    const last = this.made.at(-1);
    if (!last) return;
    await this.send(last.subject, true, async () => {
      await last.undo();
      this.made = this.made.filter((change) => change !== last);
      this.notice = `${t.mend.undone} · ${last.notice}`;
    });
  }

  dismiss(): void {
    [this.made, this.notice, this.refusal] = [[], undefined, undefined];
  }

  private make(subject: string, notice: string, act: () => Promise<Change["undo"]>): Promise<void> {
    return this.send(subject, false, async () => {
      const undo = await act();
      this.made = [...this.made, { subject, notice, undo }];
      this.notice = notice;
    });
  }

  private async send(subject: string, isUndone: boolean, act: () => Promise<void>): Promise<void> {
    if (this.pending.has(subject)) return;
    ignoreRepeatedClicks();
    this.pending.add(subject);
    this.refusal = undefined;
    try {
      await act();
      await this.refresh();
      this.landed = { subject, isUndone };
    } catch (error) {
      this.refusal = `${t.notSaved} ${causeOf(error)}`;
    }
    this.pending.delete(subject);
  }
}
