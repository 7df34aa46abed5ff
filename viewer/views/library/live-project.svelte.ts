import type { Library } from "../../../protocol/wire/library.ts";
import type { Project } from "../../../protocol/wire/project.ts";
import { ROUTES } from "../../../protocol/wire/routes.ts";
import type { ProjectSwitch } from "../../../protocol/wire/switch.ts";
import { VersionMismatch, ask } from "../../connection/api.ts";

const POLL_MS = 1_000;
/** A slow answer is still awaited, since the first reading of many canvases takes long. */
const SILENT_AFTER_MS = 5_000;

export interface Reading {
  state: string;
  project: Project;
  library: Library;
  switched: ProjectSwitch;
}

/** The project and its canvases, kept current while the tab is visible. */
export class LiveProject {
  reading = $state.raw<Reading>();
  failure = $state.raw<unknown>();
  isSilent = $state(false);
  private queue: Promise<void> = Promise.resolve();

  /** `onchange` is awaited before a new reading shows. */
  constructor(
    private readonly key: string,
    private readonly onchange: () => Promise<void>,
  ) {}

  get status(): "live" | "silent" | "offline" | "outdated" {
    if (this.failure instanceof VersionMismatch) return "outdated";
    return this.isSilent ? "silent" : this.failure ? "offline" : "live";
  }

  async follow(): Promise<void> {
    await this.refresh();
    while (this.status !== "outdated") {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (!document.hidden) await this.refresh();
    }
  }

  /** One at a time, so that an older answer never replaces a newer one. */
  refresh(): Promise<void> {
    return (this.queue = this.queue.then(() => this.read()));
  }

  private async read(): Promise<void> {
    const { key } = this;
    const timer = setTimeout(() => (this.isSilent = true), SILENT_AFTER_MS);
    try {
      const { state, project } = await ask(ROUTES.project, { key, state: this.reading?.state });
      if (project) {
        const [library, switched] = await Promise.all([
          ask(ROUTES.library, { key }),
          ask(ROUTES.projectSwitch, { key }),
          this.onchange(),
        ]);
        this.reading = { state, project, library, switched };
      } else if (this.failure) await this.onchange();
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
    clearTimeout(timer);
    this.isSilent = false;
  }
}
