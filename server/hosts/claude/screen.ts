// Claude Code's terminal shows link definitions, unless the skill's display hook takes them out.
import type { HookPlace } from "../common/host.ts";
import { NoteFilter } from "../common/reply-notes.ts";

/** These are reported to call the hook, and to ignore what it answers. */
const DEAF_VERSIONS = /^2\.1\.22[1-9]$/;

export class Screen {
  private message?: { id?: string; filter: NoteFilter };
  private filteredIn?: string;
  private hasFired = false;

  constructor(private readonly version = "") {}

  /** The display hook's reply for the next lines of a message. */
  show({ session, message: id, delta = "" }: HookPlace): string {
    if (!DEAF_VERSIONS.test(this.version)) this.filteredIn = session;
    this.hasFired = true;
    if (!this.message || this.message.id !== id) this.message = { id, filter: new NoteFilter() };
    const displayContent = this.message.filter.shownOf(delta);
    if (displayContent === delta) return "";
    return JSON.stringify({
      hookSpecificOutput: { hookEventName: "MessageDisplay", displayContent },
    });
  }

  /** Nothing says when the hook is dropped, but for another session, or a reply that came without it. */
  follow({ session, reply }: HookPlace): void {
    if (session !== this.filteredIn || (reply && !this.hasFired)) this.filteredIn = undefined;
    if (reply) this.hasFired = false;
  }

  hidesNotesIn(session: string | undefined): boolean {
    return session !== undefined && session === this.filteredIn;
  }
}
