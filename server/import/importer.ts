// Makes a canvas of a conversation, or brings the one that it already has in line with it.
import pLimit from "p-limit";
import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { cut } from "../../protocol/base/text.ts";
import { titleOf as canvasTitleOf, setTitle } from "../../protocol/facts/choices.ts";
import { FORMAT_VERSION, type Session } from "../../protocol/facts/session.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Transcript } from "../hosts/common/transcript.ts";
import { reconcile } from "../tasks/reconcile/reconcile.ts";
import { withoutErasedIn } from "../tasks/reconcile/without-erased.ts";
import { taskKeyOf } from "../tasks/tie.ts";
import { hasOwnWords, isOnRecord, sourceOf, titleOf, type Conversation } from "./found.ts";
import { Holdings } from "./holdings.ts";

export interface Imported {
  id: string;
  title: string;
  turns: number;
  newTurns: number;
}

/** A conversation without what must stay out, and the canvas that it has. */
interface Reading {
  source: string;
  task: string;
  knownId?: string;
  said: Transcript;
  title: string;
}

export class Importer {
  /** Whatever waits here runs between two writes. */
  readonly inTurn = pLimit(1);
  private readonly holdings: Holdings;

  constructor(private readonly workspace: Workspace) {
    this.holdings = new Holdings(workspace);
  }

  /** A conversation that is refused spoils only itself. A disk that refuses ends the import. */
  async addEach<Each extends Conversation>(
    conversations: AsyncIterable<Each> | Each[],
    onSkipped: (conversation: Each, cause: string) => void,
  ): Promise<Imported[]> {
    const imported = new Map<string, Imported>();
    for await (const conversation of conversations) {
      try {
        const result = await this.inTurn(() => this.add(conversation));
        const newTurns = result.newTurns + (imported.get(result.id)?.newTurns ?? 0);
        imported.set(result.id, { ...result, newTurns });
      } catch (error) {
        if (!(error instanceof CanvasError) || error.code === "storage_failed") throw error;
        onSkipped(conversation, error.message);
      }
    }
    return [...imported.values()];
  }

  /** The canvas that it would get. Undefined if it has one, or has nothing on the record. */
  async preview(
    conversation: Conversation,
  ): Promise<{ title: string; turns: number; at?: string } | undefined> {
    const { knownId, said, title } = await this.read(conversation);
    const turns = said.exchanges.filter(isOnRecord);
    if (knownId !== undefined || turns.length === 0) return undefined;
    return { title, turns: turns.length, at: turns.at(-1)?.at };
  }

  /** One write at most, so that an interrupted import leaves whole canvases only. */
  async add(conversation: Conversation): Promise<Imported> {
    const { source, task, knownId, said, title } = await this.read(conversation);
    if (!said.exchanges.some(isOnRecord))
      throw new CanvasError(
        "bad_request",
        "All of it was said while recording was stopped, or is erased.",
      );
    if (knownId === undefined) return this.create(source, said, title);

    const canvas = this.workspace.peek(knownId);
    const before = canvas.read();
    await canvas.editIfNeeded(reconcile(said, { task, isSource: before.source === source }));
    const now = canvas.read();
    const newTurns = now.turns.filter(({ revision }) => revision > before.revision).length;
    // The file's title may have what the canvas's has lost.
    const shown = canvasTitleOf(now) || (now.erasedAt === undefined ? title : "");
    return { id: knownId, title: shown, turns: now.turns.length, newTurns };
  }

  private async read(conversation: Conversation): Promise<Reading> {
    const [source, { transcript }] = [sourceOf(conversation), conversation];
    const task = taskKeyOf(transcript.id);
    const knownId = await this.holdings.canvasOf(source, transcript.id);
    const erased = this.holdings.erased.filter(({ id }) => id !== knownId);
    const said = withoutErasedIn(erased, this.onRecord(transcript), { task, source });
    return { source, task, knownId, said, title: cut(titleOf(said), LIMITS.nameCharacters) };
  }

  private onRecord(transcript: Transcript): Transcript {
    const exchanges = this.holdings.stops
      .withPausesLeftOut(transcript)
      .map((each) => ({ ...each, userText: each.userText.trim() }));
    // A host may have named the conversation for what was off the record.
    const title = exchanges.some(({ isLeftOut }) => isLeftOut) ? undefined : transcript.title;
    return { ...transcript, title, exchanges };
  }

  private async create(source: string, said: Transcript, title: string): Promise<Imported> {
    const times = said.exchanges.filter(isOnRecord).flatMap(({ at }) => at || []);
    const updatedAt = times.at(-1) ?? new Date().toISOString();
    const createdAt = times[0] ?? updatedAt;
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
    const brought = reconcile(said, { task: "", isSource: true })(empty, stamp);
    // A title that is cut from a turn goes when that turn does.
    const { turns } = brought;
    const titled = turns.find(hasOwnWords) ?? turns[0];
    const id = await this.holdings.idFor(source);
    await this.workspace.copy(setTitle(title, titled?.id)(brought, stamp), id);
    return { id, title, turns: turns.length, newTurns: turns.length };
  }
}
