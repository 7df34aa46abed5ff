// Makes a canvas of a conversation, or adds what is new to the one that it already has.
import { closeSync, openSync, readSync } from "node:fs";
import { FORMAT_VERSION, type Session } from "../../protocol/facts/session.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { cut } from "../../protocol/text.ts";
import { bringIn } from "../capture/bring-in.ts";
import { fieldsOf, parseJson, textOf } from "../hosts/fields.ts";
import { readSessionFile } from "../store/session-file.ts";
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

  constructor(private readonly workspace: Workspace) {
    for (const id of workspace.canvasIds().sort())
      this.idsBySource.set(sourceOf(workspace.peek(id).path), id);
  }

  /** One write at most, so that an interrupted import leaves whole canvases only. */
  async add({ format, transcript }: Conversation): Promise<Imported> {
    const source = `${format}:${transcript.id}`;
    const exchanges = transcript.exchanges.map((each) => ({
      ...each,
      userText: each.userText.trim(),
    }));
    const edit = bringIn(exchanges, { withdrawsMissing: true });
    const title = cut(titleOf(transcript), LIMITS.nameCharacters);
    const knownId = this.idsBySource.get(source);
    if (knownId !== undefined && this.workspace.has(knownId)) {
      const canvas = this.workspace.peek(knownId);
      const before = canvas.read().turns.length;
      await canvas.editIfNeeded(edit);
      const turns = canvas.read().turns.length;
      return { id: knownId, title, turns, newTurns: turns - before };
    }
    const updatedAt = exchanges.findLast(({ at }) => at)?.at ?? new Date().toISOString();
    const createdAt = exchanges.find(({ at }) => at)?.at ?? updatedAt;
    const empty: Session = {
      formatVersion: FORMAT_VERSION,
      id: "",
      title,
      revision: 1,
      source,
      createdAt,
      updatedAt,
      choices: [
        { revision: 0, at: createdAt, kind: "theme", theme: this.workspace.preferredTheme() },
      ],
      turns: [],
    };
    const session = edit(empty, { revision: 1, at: updatedAt });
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
