// Makes a canvas of a conversation, or adds what is new to the one that it already has.
import { closeSync, openSync, readSync } from "node:fs";
import { titleOf as canvasTitleOf, setTitle } from "../../protocol/facts/choices.ts";
import { FORMAT_VERSION, type Session } from "../../protocol/facts/session.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { cut } from "../../protocol/text.ts";
import { bringIn } from "../capture/bring-in.ts";
import { erasedSessionsIn, withoutErasedIn } from "../capture/without-erased.ts";
import { fieldsOf, parseJson, textOf } from "../hosts/fields.ts";
import { readSessionFile } from "../store/session-file.ts";
import { taskKeyOf } from "../store/ties.ts";
import type { Workspace } from "../store/workspace.ts";
import { titleOf, type Conversation } from "./found.ts";

export interface Imported {
  id: string;
  title: string;
  turns: number;
  newTurns: number;
}

const HEADER_BYTES = 16 * 1024;

export class Importer {
  private readonly idsBySource = new Map<string | undefined, string>();

  private readonly erased: Session[];

  constructor(private readonly workspace: Workspace) {
    this.erased = erasedSessionsIn(workspace);
    for (const id of workspace.canvasIds().sort())
      this.idsBySource.set(sourceOf(workspace.peek(id).path), id);
  }

  /** One write at most, so that an interrupted import leaves whole canvases only. */
  async add({ format, transcript }: Conversation): Promise<Imported> {
    const source = `${format}:${transcript.id}`;
    const knownId = this.idsBySource.get(source);
    const said = withoutErasedIn(
      this.erased.filter(({ id }) => id !== knownId),
      transcript,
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

/** As we write a file, its first line is the header. One that was reformatted is read whole. */
function sourceOf(path: string): string | undefined {
  try {
    const header = parseJson(`${firstLineOf(path).trim()}]}`);
    return (
      textOf(fieldsOf(header).source) ?? (header ? undefined : readSessionFile(path).session.source)
    );
  } catch {
    return undefined;
  }
}

function firstLineOf(path: string): string {
  const file = openSync(path, "r");
  try {
    const head = Buffer.allocUnsafe(HEADER_BYTES);
    return head.toString("utf8", 0, readSync(file, head)).split("\n", 1).join("");
  } finally {
    closeSync(file);
  }
}
