// The one place that decides what looks like a key, a token or a password.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretLintRuleContext, SecretLintSourceCode } from "@secretlint/types";
import { valuesIn } from "../../protocol/facts/map-fields.ts";
import { turnSchema, type Range, type Turn } from "../../protocol/facts/session.ts";
import { isUnlikeAWord, keyLikeRanges } from "./key-like.ts";
import { cutsOf, Mask } from "./mask.ts";

/** One reads files from the disk, and one lets a comment in the text turn the others off. */
const NOT_FOR_A_CHAT = /-(?:gcp|filter-comments)$/;
/** Every known shape has this many characters in a row. */
const MAY_HAVE_SHAPE = /[!-~]{16}/;
const LOGIN = /:\/\/([^\s:/]*:(\S+))@/d;
const WEB_TOKEN = /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,2000}/g;

let reported: { range: readonly [number, number]; message: unknown }[] = [];

// Secretlint's own runner is asynchronous, and the gate is not. The rules themselves need only this.
const context = {
  createTranslator: () => (_id: string, data: object) => data,
  report: (report: (typeof reported)[number]) => reported.push(report),
} as unknown as SecretLintRuleContext;
const scanners = rules
  .filter(({ meta }) => !NOT_FOR_A_CHAT.test(meta.id))
  .map((rule) => rule.create(context, {}));

export function credentialsIn(text: string): Range[] {
  const webTokens = Array.from(text.matchAll(WEB_TOKEN), ({ 0: token, index }): Range => [
    index,
    index + token.length,
  ]);
  const ranges = [...knownShapesIn(text), ...webTokens, ...keyLikeRanges(text)];
  return new Mask(text, cutsOf(ranges, "")).cuts.map(({ range }) => range);
}

export function credentialTextsIn(text: string): string[] {
  return credentialsIn(text).map((range) => text.slice(...range));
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
  if (!MAY_HAVE_SHAPE.test(content)) return [];
  reported = [];
  for (const scanner of scanners) void scanner.file?.({ content } as SecretLintSourceCode);
  return reported.splice(0).map(({ range, message }) => {
    // A rule's range may start at the key's name, while its message has the key itself.
    const [secret = ""] = Object.values(message ?? {}) as string[];
    const start = secret ? content.indexOf(secret, range[0]) : -1;
    return withoutAddress(content, start < 0 ? [...range] : [start, start + secret.length]);
  });
}

/** Of an address with a login, only the login is secret. */
function withoutAddress(content: string, [start, end]: Range): Range {
  const login = LOGIN.exec(content.slice(start, end));
  const [from, to] = login?.indices?.[isUnlikeAWord(login[2] ?? "") ? 2 : 1] ?? [0, end - start];
  return [start + from, start + to];
}
