// Notes that a model writes into its answer. Each is a link definition, which Markdown does not show:
// `[vc482913]: <note>`.
import { isMessage, type NoteLine, type Utterance } from "./transcript.ts";

const NOTE = /^ {0,3}\[(vc\d{6})\]:[ \t]*(.*?)\s*$/s;
const CLOSED = /^<(.*)>$/s;
/** Prose that goes on in a note's line is the answer's. */
const AFTER_NOTE = /[^\\]>[ \t]+([^\s>][^>]*)$/;
const FENCE = /^[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})(.*)$/s;

/** Takes the notes out of one message, which may come in pieces of whole lines. Code stays as it is. */
export class NoteFilter {
  readonly notes: NoteLine[] = [];
  private fence?: string;
  private endsBlank = true;
  private followsNote = false;

  shownOf(piece: string): string {
    return piece.replace(/[^\n]*\n|[^\n]+/g, (line) =>
      this.shows(line) ? line : (AFTER_NOTE.exec(line)?.[1] ?? ""),
    );
  }

  private shows(line: string): boolean {
    const [, key, rest = ""] = (!this.fence && NOTE.exec(line)) || [];
    const isBlank = line.trim() === "";
    if (key) {
      const note = CLOSED.exec(rest)?.[1]?.replace(/\\([<>])/g, "$1");
      this.notes.push({ key, note });
    }
    this.followsNote = key !== undefined || (this.followsNote && isBlank);
    if (key || (this.followsNote && this.endsBlank)) return false;
    this.endsBlank = isBlank;
    const [, mark, after = ""] = FENCE.exec(line) ?? [];
    if (!this.fence) this.fence = mark;
    else if (mark?.startsWith(this.fence) && !after.trim()) this.fence = undefined;
    return true;
  }
}

export function splitNotes(message: string): { prose: string; notes: NoteLine[] } {
  if (!message.includes("[vc")) return { prose: message, notes: [] };
  const filter = new NoteFilter();
  const shown = filter.shownOf(message);
  return { prose: filter.notes.length > 0 ? shown.trimEnd() : message, notes: filter.notes };
}

/** Moves the notes from what the assistant said into `found`. */
export function withoutNotes(
  utterances: Utterance[],
  found: NoteLine[],
  hostTurnId?: string,
): Utterance[] {
  const proseOf = (text: string): string => {
    const { prose, notes } = splitNotes(text);
    for (const note of notes) found.push({ ...note, hostTurnId });
    return prose;
  };
  return utterances.map((each) => {
    if (typeof each === "string") return proseOf(each);
    return isMessage(each) ? each : { ...each, text: proseOf(each.text) };
  });
}
