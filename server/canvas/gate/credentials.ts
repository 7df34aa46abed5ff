// The one place that decides what looks like a key, a token or a password.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { MASKED } from "../../../protocol/base/vocabulary.ts";
import { valuesIn } from "../../../protocol/facts/map-fields.ts";
import {
  sessionSchema,
  turnSchema,
  type Range,
  type Session,
  type Turn,
} from "../../../protocol/facts/session.ts";
import { isUnguessable, noiseIn } from "./key-like.ts";
import { cutsOf, Mask, type Cut } from "./mask.ts";
import { namedSecretsIn } from "./named-secrets.ts";
import { asCredential, asWords, cutShortAt, finderOf, type Finder } from "./occurrences.ts";

/**
 * One reads files from the disk, and one lets a comment in the text turn the others off. The last two take
 * in a whole address, where only its password is secret.
 */
const NOT_FOR_A_CHAT = /-(?:gcp|filter-comments|basicauth|database-connection-string)$/;
/** Every known shape, and all noise, has this many characters in a row. */
const MAY_HAVE_SHAPE = /(?:^|[^!-~])[!-~]{16}/;

let reported: { range: readonly [number, number]; message: unknown }[] = [];

// Secretlint's own runner is asynchronous, and the gate is not. The rules themselves need only this.
const context = {
  createTranslator: () => (_id: string, data: object) => data,
  report: (report: (typeof reported)[number]) => reported.push(report),
} as unknown as SecretLintRuleContext;
const scanners = rules
  .filter(({ meta }) => !NOT_FOR_A_CHAT.test(meta.id))
  .map((rule) => rule.create(context, {}));

function credentialsIn(text: string): Range[] {
  const keys = MAY_HAVE_SHAPE.test(text) ? [...knownShapesIn(text), ...noiseIn(text)] : [];
  const ranges = [...keys, ...namedSecretsIn(text)];
  return new Mask(text, cutsOf(ranges, "")).cuts.map(({ range }) => range);
}

export function credentialTextsIn(text: string): string[] {
  return credentialsIn(text).map((range) => text.slice(...range));
}

/** A key is found anywhere, a password as a whole word, and one that is an everyday word only after its name. */
export function credentialFinder(credentials: string[]): Finder {
  const isTelling = (secret: string): boolean =>
    secret.length >= 16 ||
    (secret.length >= 8 && /[a-z]/i.test(secret) && /[\d!@#$%^&]/.test(secret));
  const findEchoes = finderOf(
    credentials
      .filter(isTelling)
      .map((each) => (isUnguessable(each) ? asCredential(each) : asWords(each))),
  );
  const plain = new Set(credentials.filter((each) => !isTelling(each)));
  return (text, cuts) => [
    ...findEchoes(text, cuts),
    ...(plain.size > 0 ? credentialsIn(text) : []).filter((range) =>
      plain.has(text.slice(...range)),
    ),
  ];
}

const byTurn = new WeakMap<Turn, string[]>();

/** Those in its message, its reply and all that the model wrote about it. */
export function credentialsOf(turn: Turn): string[] {
  let found = byTurn.get(turn);
  if (!found) {
    const said = valuesIn(turnSchema, turn, "message", "reply", "wrapper");
    const written = valuesIn(turnSchema, turn, "wording", "owner", "name", "remark");
    found = [...new Set([...said, written.join("\n")].flatMap(credentialTextsIn))];
    byTurn.set(turn, found);
  }
  return found;
}

function knownShapesIn(content: string): Range[] {
  reported = [];
  for (const scanner of scanners) void scanner.file?.({ content } as SecretLintSourceCode);
  return reported.splice(0).map(({ range, message }) => {
    // A rule's range may start at the key's name, while its message has the key itself.
    const [secret = ""] = Object.values(message ?? {}) as string[];
    const start = secret ? content.indexOf(secret, range[0]) : -1;
    return start < 0 ? [...range] : [start, start + secret.length];
  });
}

/** A canvas's credentials. */
export class Secrets {
  private readonly find: Finder;
  private readonly cuts = new Map<string, Cut[]>();

  private constructor(readonly texts: string[]) {
    this.find = credentialFinder(texts);
  }

  /** `earlier` is reused if it has the same ones, since it remembers where they stand. */
  static of(session: Session, earlier?: Secrets): Secrets {
    const titles = valuesIn(sessionSchema, { ...session, turns: [] }, "name");
    const found = new Set<string>();
    for (const turn of session.turns) for (const text of credentialsOf(turn)) found.add(text);
    const texts = [...new Set([...found, ...titles.flatMap(credentialTextsIn)])];
    return earlier && earlier.texts.join("\n") === texts.join("\n") ? earlier : new Secrets(texts);
  }

  get holdsAny(): boolean {
    return this.texts.length > 0;
  }

  cutsIn(text: string): Cut[] {
    if (!this.holdsAny) return [];
    let cuts = this.cuts.get(text);
    if (!cuts) this.cuts.set(text, (cuts = cutsOf(this.find(text, cutShortAt(text)), MASKED)));
    return cuts;
  }

  masked(text: string): string {
    const cuts = this.cutsIn(text);
    return cuts.length > 0 ? new Mask(text, cuts).text : text;
  }
}
