import { CanvasError } from "../../protocol/base/errors.ts";
import type { NotesIn } from "../../protocol/base/vocabulary.ts";
import { setRecording } from "../../protocol/facts/choices.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { NoteKeys } from "./note-keys.ts";
import { isPaused, pausesAfter } from "./pauses.ts";
import { Recorder } from "./recorder.ts";
import { Whereabouts, type CanvasAddress } from "./whereabouts.ts";

/** One conversation in a host, for as long as this process serves it. */
export class Task extends Whereabouts {
  readonly recorder = new Recorder(this);
  readonly keys = new NoteKeys();
  /** Told of each canvas that a call turns out to be about. */
  onCanvas?: (canvas: Canvas) => void;

  /** Undefined while the host's surface decides. */
  get notesIn(): NotesIn | undefined {
    return this.tie()?.notesIn;
  }

  async keepNotesIn(notesIn: NotesIn): Promise<void> {
    const tie = this.tie();
    if (tie) await this.keepTie({ ...tie, notesIn });
  }

  /** Names the files that say what it has been told. With no task to go by, the canvas stands for it. */
  keyOn(canvas: Canvas): string {
    return this.key || canvas.id;
  }

  refuseSubagent(): void {
    if (!this.caller.isSubagent) return;
    throw new CanvasError(
      "forbidden",
      "A sub-agent may read the canvas but not change it. Nothing was saved; report to your parent instead.",
    );
  }

  canvas(address?: CanvasAddress): Canvas {
    const canvas = this.findCanvas(address);
    if (!canvas) {
      throw new CanvasError(
        "no_canvas",
        "No canvas is open in this task. If the user asked for one, call vibe_canvas_open (with sessionId to resume).",
      );
    }
    this.onCanvas?.(canvas);
    return canvas;
  }

  /** That of its canvas, if it has one and names no other. */
  workspaceAt(address: CanvasAddress): Workspace {
    const canvas = address.workspaceRoot === undefined ? this.findCanvas(address) : undefined;
    return canvas ? this.workspaceOf(canvas) : this.home(address.workspaceRoot);
  }

  /** Stopping is about the task, so it goes along to whichever canvas the task opens. */
  async open(canvas: Canvas, recording?: boolean): Promise<void> {
    const previous = this.findCanvas();
    const pauses = this.pauses(this.tie() ? previous : canvas);
    const isOn = recording ?? !isPaused(pauses);
    const since = previous === canvas && !isPaused(pauses) ? this.tie()?.since : undefined;
    if (previous && (previous !== canvas || !isOn)) await this.recorder.leave(previous);
    await canvas.edit(setRecording(this.key, isOn));
    const { turnId, at } = this.sinceNow();
    await this.tieTo(canvas, {
      since: since ?? this.sinceNow({ isOpener: true }),
      pauses: pausesAfter(pauses, isOn, { turnId, at }),
    });
    await this.recorder.catchUp("leave");
  }
}
