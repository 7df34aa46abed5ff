// Makes a canvas of a conversation, or adds what is new to the one that it already has.
import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { cut } from "../../protocol/base/text.ts";
import { titleOf as canvasTitleOf, setTitle } from "../../protocol/facts/choices.ts";
import { FORMAT_VERSION, type Session } from "../../protocol/facts/session.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { bringIn } from "../tasks/bring-in.ts";
import { taskKeyOf } from "../tasks/tie.ts";
import { withoutErasedIn } from "../tasks/without-erased.ts";
import { titleOf, type Conversation } from "./found.ts";
import { Stops } from "./stops.ts";

export interface Imported {
  id: string;
  title: string;
  turns: number;
  newTurns: number;
}

export class Importer {
  private readonly idsBySource = new Map<string | undefined, string>();

  private readonly erased: Session[] = [];

  private readonly stops: Stops;

  constructor(private readonly workspace: Workspace) {
    this.stops = new Stops(workspace.folders);
    for (const session of workspace.sessions()) {
      this.idsBySource.set(session.source, session.id);
      this.stops.note(session);
      if (session.erasedAt !== undefined) this.erased.push(session);
    }
  }

  /** One write at most, so that an interrupted import leaves whole canvases only. */
  async add({ format, transcript }: Conversation): Promise<Imported> {
    const source = `${format}:${transcript.id}`;
    const knownId = this.idsBySource.get(source);
    const onRecord = this.stops.onRecord(transcript);
    if (onRecord.length === 0)
      throw new CanvasError("bad_request", "All of it was said while recording was stopped.");
    // A host may have named the conversation for what was off the record.
    const named = onRecord.length === transcript.exchanges.length ? transcript.title : undefined;
    const said = withoutErasedIn(
      this.erased.filter(({ id }) => id !== knownId),
      { title: named, exchanges: onRecord },
      { task: taskKeyOf(transcript.id), source },
    );
    const exchanges = said.exchanges.map((each) => ({ ...each, userText: each.userText.trim() }));
    const edit = bringIn(exchanges, { withdrawsMissing: true });
    const title = cut(titleOf({ ...transcript, ...said }), LIMITS.nameCharacters);
    if (knownId !== undefined && this.workspace.has(knownId)) {
      const canvas = this.workspace.peek(knownId);
      const before = canvas.read().turns.length;
      await canvas.editIfNeeded(edit);
      const turns = canvas.read().turns.length;
      // The file's title may have what the canvas's has lost.
      const shown = canvas.read().erasedAt === undefined ? title : canvasTitleOf(canvas.read());
      return { id: knownId, title: shown, turns, newTurns: turns - before };
    }
    const updatedAt = exchanges.findLast(({ at }) => at)?.at ?? new Date().toISOString();
    const createdAt = exchanges.find(({ at }) => at)?.at ?? updatedAt;
    const empty: Session = {
      formatVersion: FORMAT_VERSION,
      id: "",
      title: said.title?.trim() ? title : "",
      revision: 1,
      source,
      createdAt,
      updatedAt,
      choices: [
        { revision: 0, at: createdAt, kind: "theme", theme: this.workspace.preferredTheme() },
      ],
      turns: [],
    };
    const stamp = { revision: 1, at: updatedAt };
    const brought = edit(empty, stamp);
    // A title that is cut from the first message goes when that turn does.
    const session = setTitle(title, brought.turns[0]?.id)(brought, stamp);
    const { id } = await this.workspace.copy(session);
    this.idsBySource.set(source, id);
    return { id, title, turns: session.turns.length, newTurns: session.turns.length };
  }
}
