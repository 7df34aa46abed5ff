// What one erasure does to one canvas's facts. It writes nothing, so the preview is the erasure itself.
import { randomUUID } from "node:crypto";
import { findTurn } from "../../protocol/facts/choices.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { CanvasError } from "../../protocol/wire/errors.ts";
import { COMMON_WORDS } from "../gates/common-words.ts";
import { credentialsOf, credentialTextsIn } from "../gates/credentials.ts";
import { asCredential, asWords, finderOf } from "../gates/occurrences.ts";
import { Secrets } from "../gates/secrets.ts";
import { withTurnErased } from "./erase-turn.ts";
import { withErasedKeys } from "./erased-keys.ts";
import { isLongEnough } from "./marks.ts";
import { scrub, type Erased, type Eraser } from "./scrub.ts";

export interface Request {
  turnId?: string;
  text?: string;
  words?: string[];
}

/** What is to go, in terms that hold for any canvas. */
export interface Target {
  turn?: Turn;
  words: string[];
  credentials: string[];
}

export interface Plan extends Erased {
  /** This canvas's own copy of the target's turn. */
  turn?: Turn;
  eraser: Eraser;
}

export function targetOf(session: Session, { turnId, text, words = [] }: Request): Target {
  if ((turnId === undefined) === (text === undefined))
    throw new CanvasError("bad_request", "Give either a turnId or a text to erase, and not both.");
  const turn = turnId === undefined ? undefined : findTurn(session, turnId);
  const texts = [...(text === undefined ? [] : [text]), ...words].map(checked);
  // A password is known for one only where it is named, and the selection may not have the name.
  const known = Secrets.of(session).texts.filter((secret) =>
    texts.some((each) => each.toLowerCase().includes(secret.toLowerCase())),
  );
  const credentials = [
    ...(turn ? credentialsOf(turn) : []),
    ...texts.flatMap(credentialTextsIn),
    ...known,
  ];
  return { turn, words: texts, credentials: [...new Set(credentials)] };
}

/** `session` is the same one if nothing would change. */
export function planErasure(before: Session, { turn: wanted, words, credentials }: Target): Plan {
  const turn = wanted && before.turns.find((each) => isSameTurn(each, wanted));
  const ofTurn = turn ? withTurnErased(before, turn) : { session: before, places: [] };
  const erasures = withErasedKeys(before.erasures ?? [], credentials);
  const eraser = {
    find: finderOf([...words.map(asWords), ...credentials.map(asCredential)]),
    salt: randomUUID(),
  };
  const hashed = credentials.filter((each) => withErasedKeys([], [each]).length > 0);
  const keyErasers = erasures
    .slice(0, 1)
    .map(({ salt }) => ({ find: finderOf(hashed.map(asCredential)), salt }));
  const { session, places } = scrub(ofTurn.session, [...keyErasers, eraser]);

  const hasNewKeys = erasures.length > (before.erasures?.length ?? 0);
  const erased = hasNewKeys ? { ...session, erasures } : session;
  return {
    session: erased === before ? before : { ...erased, erasedAt: before.revision + 1 },
    places: [...ofTurn.places, ...places],
    turn,
    eraser,
  };
}

/** A fork keeps a turn's id and time, and a second import its message's id. */
function isSameTurn(turn: Turn, other: Turn): boolean {
  if (turn.id === other.id && turn.at === other.at) return true;
  const sharesId = (["hostTurnId", "messageId"] as const).some(
    (field) => turn[field] !== undefined && turn[field] === other[field],
  );
  return sharesId && turn.userText.trim() === other.userText.trim() && !turn.erased;
}

function checked(sent: string): string {
  const text = sent.trim();
  if (isLongEnough(text) && !COMMON_WORDS.has(text.toLowerCase())) return text;
  throw new CanvasError(
    "bad_request",
    `That text is too short or too common: erasing it everywhere would shred the canvas. Give at least ${LIMITS.shortestErasure} letters or digits, or erase the whole turn.`,
  );
}
