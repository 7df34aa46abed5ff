import { findTurn } from "../../protocol/facts/choices.ts";
import type { Session } from "../../protocol/facts/session.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { CanvasError, messageOf } from "../../protocol/wire/errors.ts";
import { COMMON_WORDS } from "../gates/common-words.ts";
import type { Canvas } from "../store/canvas.ts";
import { forgetDigests } from "../store/digests.ts";
import { removeFile } from "../store/files.ts";
import { selectionFile, showFile } from "../store/side-files.ts";
import { copiesOf } from "./copies.ts";
import { withTurnErased } from "./erase-turn.ts";
import { erasuresOf, rangesOf } from "./erased-text.ts";
import { scrubFor } from "./scrub.ts";

interface Target {
  turnId?: string;
  text?: string;
}

export interface Erased {
  revision: number;
  places: number;
  /** Backups and saved exports, which are deleted. */
  files: number;
}

/** A message this long is not said twice by chance, so it is known again like an erased text. */
const DISTINCT_MESSAGE = 40;

export const STILL_ELSEWHERE =
  "The host's own transcript, other canvases and copies made elsewhere still hold it.";

export async function previewErasure(canvas: Canvas, target: Target): Promise<Erased> {
  const session = canvas.read();
  const { places } = withErased(session, checked(target));
  return {
    revision: session.revision,
    places,
    files: (await copiesOf(canvas, target.text?.trim())).length,
  };
}

/** The canvas is written first and whole, so after a kill the same request finishes the job. */
export async function erase(canvas: Canvas, target: Target): Promise<Erased> {
  const request = checked(target);
  const { session, places } = await canvas.transact((before, { revision }) =>
    erasing(before, request, revision),
  );
  const copies = await copiesOf(canvas, request.text);
  try {
    for (const path of copies) await removeFile(path);
    await forgetDigests(canvas.folder, canvas.id);
    for (const file of [selectionFile, showFile]) await file(canvas.folder, canvas.id).remove();
  } catch (error) {
    throw new CanvasError(
      "storage_failed",
      `The canvas is erased, but a copy could not be deleted (${messageOf(error)}). Try again.`,
    );
  }
  return { revision: session.revision, places, files: copies.length };
}

export function erasing(
  before: Session,
  target: Target,
  revision: number,
): { session: Session; places: number } {
  const { session, places } = withErased(before, target);
  return { session: session === before ? before : { ...session, erasedAt: revision }, places };
}

function checked({ turnId, text: sent }: Target): Target {
  if ((turnId === undefined) === (sent === undefined))
    throw new CanvasError("bad_request", "Give either a turnId or a text to erase, and not both.");
  const text = sent?.trim();
  if (text === undefined) return { turnId };
  // One Chinese character says as much as two letters.
  const weight =
    text
      .match(/[\p{L}\p{N}]/gu)
      ?.reduce((sum, each) => sum + (/\p{sc=Han}/u.test(each) ? 2 : 1), 0) ?? 0;
  if (weight < LIMITS.shortestErasure || COMMON_WORDS.has(text.toLowerCase())) {
    throw new CanvasError(
      "bad_request",
      `That text is too short or too common: erasing it everywhere would shred the canvas. Give at least ${LIMITS.shortestErasure} letters or digits, or erase the whole turn.`,
    );
  }
  return { text };
}

function withErased(
  session: Session,
  { turnId = "", text }: Target,
): { session: Session; places: number } {
  if (text !== undefined) return withTextErased(session, text);
  const message = findTurn(session, turnId).userText.trim();
  const outcome = withTurnErased(session, turnId);
  const isRepeated = outcome.session.turns.some(({ userText }) => userText.includes(message));
  if (message.length < DISTINCT_MESSAGE || isRepeated) return outcome;
  const quoted = withTextErased(outcome.session, message);
  return { session: quoted.session, places: outcome.places + quoted.places };
}

function withTextErased(session: Session, text: string): { session: Session; places: number } {
  const known = session.erasures ?? [];
  const isKnown = rangesOf(known, text).some(([start, end]) => end - start === text.length);
  const erasures = isKnown ? known : [...known, ...erasuresOf(text)];
  const scrub = scrubFor({ ...session, erasures });
  const scrubbed = scrub.session(session);
  return { session: isKnown ? scrubbed : { ...scrubbed, erasures }, places: scrub.places };
}
