import type { PastChat, PastChatStatus } from "../../../protocol/wire/past-chats.ts";
import { ROUTES } from "../../../protocol/wire/routes.ts";
import { AS_CHANGE, ask } from "../../connection/api.ts";
import { causeOf } from "../../messages/trouble.ts";
import type { ProjectContext } from "./context.ts";
import type { Reading } from "./live-project.svelte.ts";

const PROGRESS_MS = 500;

/** The conversations on offer, their import, and what then awaits mapping. */
export class PastChatOffer {
  chats = $state.raw<PastChat[]>([]);
  status = $state.raw<PastChatStatus>();
  problems = $state.raw<string[]>([]);
  failure = $state.raw<{ of: "search" | "import"; cause: string }>();
  isImporting = $state(false);
  private reading?: Reading;
  /** The canvases that there were when the transcripts were last read. */
  private searchedWith?: string;
  private isStale = false;
  private isUpdating = false;

  constructor(private readonly project: Pick<ProjectContext, "key" | "refresh">) {}

  /** One request at a time: changes that come meanwhile are taken in by one more. */
  async follow(reading = this.reading): Promise<void> {
    [this.reading, this.isStale] = [reading, true];
    if (this.isUpdating) return;
    this.isUpdating = true;
    while (this.isStale) {
      this.isStale = false;
      // The page itself says when its server is gone.
      const status = await ask(ROUTES.pastChatStatus, { key: this.project.key }).catch(() => {});
      this.status = status ?? (this.status && { unmapped: this.status.unmapped });
      if (this.isImporting || this.status?.importing) {
        await new Promise((resolve) => setTimeout(resolve, PROGRESS_MS));
        this.isStale = true;
      } else await this.search();
    }
    this.isUpdating = false;
  }

  async bringIn(): Promise<void> {
    const { key, refresh } = this.project;
    [this.isImporting, this.failure, this.problems] = [true, undefined, []];
    void this.follow();
    try {
      this.problems = (await ask(ROUTES.importPastChats, { key }, AS_CHANGE)).problems;
      this.chats = [];
    } catch (error) {
      this.failure = { of: "import", cause: causeOf(error) };
    }
    await refresh();
    this.isImporting = false;
  }

  searchAgain(): void {
    [this.searchedWith, this.failure] = [undefined, undefined];
    void this.follow();
  }

  /** It reads every transcript, so it is done only for an empty project, and may take long. */
  private async search(): Promise<void> {
    const canvases = this.reading?.library.canvases ?? [];
    const isEmpty = canvases.every(({ claims }) => claims === 0);
    const ids = canvases.map(({ id }) => id).sort();
    const before = this.searchedWith;
    this.searchedWith = isEmpty ? ids.join() : undefined;
    if (!isEmpty) [this.chats, this.problems, this.failure] = [[], [], undefined];
    if (!isEmpty || this.searchedWith === before) return;
    try {
      this.chats = (await ask(ROUTES.pastChats, { key: this.project.key }, { signal: null })).chats;
    } catch (error) {
      this.failure ??= { of: "search", cause: causeOf(error) };
    }
  }
}
