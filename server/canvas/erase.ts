// One erasure: its preview, and then the same on disk.
import { basename, dirname, join } from "node:path";
import { CanvasError, messageOf } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { clip } from "../../protocol/base/text.ts";
import { ERASED } from "../../protocol/base/vocabulary.ts";
import { titleOf } from "../../protocol/facts/choices.ts";
import type { Range, Session } from "../../protocol/facts/session.ts";
import type { ErasedPlace, ErasureReport, ErasureRequest } from "../../protocol/wire/sharing.ts";
import { digest } from "../base/digest.ts";
import { forgetDigests } from "../store/cache.ts";
import { removeExport, savedExportsIn, type SavedExport } from "../store/saved-exports.ts";
import { hintsFile, selectionFile, showFile } from "../store/side-files.ts";
import type { Canvas } from "./canvas.ts";
import { copiesOf, holdingTestOf, rangesInName, straysOf } from "./copies.ts";
import { keyErasersOf } from "./erasure/kept-out.ts";
import { planErasure, targetOf, type Plan, type Target } from "./erasure/plan.ts";
import { rareWordsIn } from "./erasure/rare-words.ts";
import { scrub, type Place } from "./erasure/scrub.ts";
import { credentialsOf } from "./gate/credentials.ts";
import { cutsOf, Mask } from "./gate/mask.ts";
import { Views } from "./gate/views.ts";
import type { Workspace } from "./workspace.ts";

export const STILL_ELSEWHERE = "The host's own transcript and copies made elsewhere still hold it.";

const CONTEXT_CHARACTERS = 40;
const SHOWN_CHARACTERS = 160;

interface Extent {
  canvas: Canvas;
  plan: Plan;
  copies: string[];
}

/** What a request would remove, from its own canvas and from the others that hold the same. */
export class Erasure {
  private readonly target: Target;
  private readonly own: Extent;
  private readonly others: Extent[];
  private readonly strays: string[];
  /** Whether a file outside the data folder holds it. */
  readonly isIn: (text: string, fileName: string) => boolean;

  constructor(
    private readonly workspace: Workspace,
    canvas: Canvas,
    readonly request: ErasureRequest,
  ) {
    const session = canvas.read();
    const others = workspace
      .canvasIds()
      .filter((id) => id !== canvas.id)
      .map((id) => workspace.peek(id));
    this.target = targetOf(session, request);
    // Asked again for a turn that is gone, its keys are known only by their hashes.
    for (const { find } of this.target.turn?.erased ? keyErasersOf(session) : [])
      for (const turn of others.flatMap((other) => other.readIfPossible()?.turns ?? []))
        this.target.credentials.push(...credentialsOf(turn).filter((key) => find(key).length > 0));
    const saved = new Map(workspace.folders.map((folder) => [folder, savedExportsIn(folder)]));
    const savedBeside = ({ folder }: Canvas): SavedExport[] =>
      saved.get(folder) ?? savedExportsIn(folder);
    const extentIn = (canvas: Canvas, session: Session, listed: string[] = []): Extent => {
      const plan = planErasure(session, this.target);
      const copies = copiesOf(canvas, plan, savedBeside(canvas));
      return { canvas, plan, copies: copies.filter((path) => !listed.includes(path)) };
    };
    this.own = extentIn(canvas, session);
    this.strays = straysOf(canvas, this.own.plan, savedBeside(canvas));
    this.others = others.flatMap((other) => {
      const session = other.readIfPossible();
      const extent = session && extentIn(other, session, this.own.copies);
      return extent && extent.plan.places.length + extent.copies.length > 0 ? extent : [];
    });
    const tests = [this.own, ...this.others].map(({ plan }) => holdingTestOf(plan));
    this.isIn = (text, fileName) => tests.some((test) => test([text], fileName));
  }

  get isOfErasedTurn(): boolean {
    return this.target.turn?.erased === true;
  }

  /** `records` are the files of the repository that the caller writes anew in the same step. */
  preview(records: string[] = []): ErasureReport {
    const { canvas, plan } = this.own;
    const numbers = new Map(plan.session.turns.map(({ id }, index) => [id, index + 1]));
    const inContext = (places: Place[]): ErasedPlace[] =>
      places.slice(0, LIMITS.listedPlaces).map((place) => contextOf(place, places, numbers));
    const rare = plan.turn && rareWordsIn(plan.session, plan.turn);
    return {
      ...this.report(canvas.read().revision),
      contexts: inContext(plan.places),
      remaining: rare?.map(({ word, places }) => ({ word, places: inContext(places) })),
      inLongerWords: inContext(this.inLongerWords()),
      seen: this.fingerprint(records),
    };
  }

  /** `hostTurnId` is the turn under way, if the canvas may not have it yet. */
  async carryOut(hostTurnId?: string, records: string[] = []): Promise<ErasureReport> {
    const { seen, everywhere } = this.request;
    if (seen !== undefined && seen !== this.fingerprint(records))
      throw new CanvasError(
        "outdated",
        "What this would erase has changed since its preview. Nothing was erased; look again.",
      );
    const others = everywhere ? this.others : [];
    const ids = [...others, this.own].map(({ canvas }) => canvas.id);
    const clearCache = (): Promise<void> =>
      orIncomplete(() => forgetDigests(this.workspace.folders, ids));
    // As with the copies, before and after. It reads the whole cache, so not for each canvas.
    await clearCache();
    try {
      // The others go first: once this canvas has lost a turn, nothing says what to look for in them.
      for (const other of others) await this.eraseFrom(other);
      return this.report((await this.eraseFrom(this.own, hostTurnId)).revision);
    } finally {
      await clearCache();
    }
  }

  /** A path as it may be told afterwards. */
  readonly withoutIt = (path: string): string => {
    const name = basename(path);
    return join(
      dirname(path),
      new Mask(name, cutsOf(rangesInName(name, this.own.plan.eraser.find), ERASED)).text,
    );
  };

  /**
   * The copies go first, so that after a kill the canvas still shows what there is to erase. They are
   * looked for again afterwards; an export that is written later still sees the erasure, and starts over.
   */
  private async eraseFrom(extent: Extent, hostTurnId?: string): Promise<Session> {
    const { canvas } = extent;
    await removeCopies(canvas, extent.copies);
    const { session } = await canvas.transact((before) => {
      extent.plan = planErasure(before, this.target);
      return { session: extent.plan.session };
    });
    canvas.keptOut.add(extent.plan.eraser, session, hostTurnId);
    const late = copiesOf(canvas, extent.plan, savedExportsIn(canvas.folder));
    await removeCopies(canvas, late);
    extent.copies = [...new Set([...extent.copies, ...late])];
    return session;
  }

  /** Where the text's letters stay, as part of something else. */
  private inLongerWords(): Place[] {
    const wanted = this.request.text?.trim().toLowerCase() ?? "";
    const find = (text: string): Range[] => {
      const ranges: Range[] = [];
      const lower = text.replaceAll("İ", "I").toLowerCase();
      for (let at = lower.indexOf(wanted); at >= 0; at = lower.indexOf(wanted, at + wanted.length))
        ranges.push([at, at + wanted.length]);
      return ranges;
    };
    return wanted ? scrub(this.own.plan.session, [{ find, salt: "" }]).places : [];
  }

  private report(revision: number): ErasureReport {
    const sizeOf = ({
      plan,
      copies,
    }: Extent): Pick<ErasureReport, "places" | "files" | "paths"> => ({
      places: plan.places.length,
      files: copies.length,
      paths: copies,
    });
    return {
      revision,
      ...sizeOf(this.own),
      canvases: this.others.map((other) => ({
        id: other.canvas.id,
        // A model reads this too, so it is the title as it would leave, once erased.
        title: titleOf(other.plan.session) && new Views(other.plan.session).forModel.title,
        turnId: other.plan.turn?.id,
        ...sizeOf(other),
      })),
      unnamedCanvases: 0,
      records: [],
      otherPaths: this.strays,
    };
  }

  private fingerprint(records: string[]): string {
    const extents = [this.own, ...(this.request.everywhere ? this.others : [])];
    const listed = extents.map(({ canvas, plan, copies }) => [
      canvas.id,
      plan.places.map(({ kind, turnId, range }) => [kind, turnId, range]),
      copies,
    ]);
    return digest(JSON.stringify([listed, this.request.everywhere ? records : []]));
  }
}

function removeCopies({ folder, id }: Canvas, paths: string[]): Promise<void> {
  return orIncomplete(async () => {
    for (const path of paths) await removeExport(folder, path);
    for (const file of [selectionFile, showFile, hintsFile]) await file(folder, id).remove();
  });
}

async function orIncomplete(remove: () => Promise<void>): Promise<void> {
  try {
    await remove();
  } catch (error) {
    throw new CanvasError(
      "storage_failed",
      `A copy could not be deleted (${messageOf(error)}), so the erasure is not complete. Try again.`,
    );
  }
}

function contextOf(
  { kind, turnId, source, range }: Place,
  all: Place[],
  numbers: Map<string, number>,
): ErasedPlace {
  const [start, end] = range;
  const flat = (text: string): string => text.replace(/\s+/g, " ").replace(/\p{Surrogate}/gu, "");
  const [from, to] = [Math.max(0, start - CONTEXT_CHARACTERS), end + CONTEXT_CHARACTERS];
  // A neighbour that goes too must not look as if it stayed.
  const neighbours = all.filter(
    (each) => each.source === source && each.range[1] > from && each.range[0] < to,
  );
  const mask = new Mask(
    source,
    cutsOf(
      neighbours.map((each) => each.range),
      ERASED,
    ),
  );
  const before = mask.text.slice(mask.offset(from), mask.offset(start));
  const after = mask.text.slice(mask.offset(end, true), mask.offset(to, true));
  return {
    kind,
    turnId,
    turnNumber: numbers.get(turnId ?? ""),
    before: flat(from > 0 ? `…\u2060${before.replace(/^\S{0,12}\s/, "")}` : before),
    text: flat(clip(source.slice(start, end), SHOWN_CHARACTERS)),
    after: flat(to < source.length ? `${after.replace(/\s\S{0,12}$/, "")}…` : after),
  };
}
