// Our part of a file stands between two comments, which say what it is. All around it is other people's.
import { editsIn, sealOf } from "./seal.ts";

/** Users' text never starts a line with one: it is escaped, or indented as code in a list. */
const MARKER = /(?<=^\uFEFF?|\n)<!-- vibe-canvas (\w+)([^\n>]*)-->/g;
const CONFLICT = /^<{7} /m;

type Fields = Record<string, string | undefined>;

export interface Content {
  kind: "record" | "intro" | "rule" | "index";
  fields: Fields;
  body: string;
}

export interface Marked extends Omit<Content, "kind"> {
  kind: string;
  seal: string;
  start: number;
  end: number;
}

export function markedIn(text: string): Marked[] {
  const markers = [...text.matchAll(MARKER)];
  return markers.flatMap(({ 0: opening, 1: kind = "", 2: said = "", index: start }, place) => {
    if (kind === "end") return [];
    const next = markers[place + 1];
    const closing = next?.[1] === "end" ? next : undefined;
    const fields = Array.from(said.matchAll(/(\w+)=(\S+)/g), ([, name, value]) => [name, value]);
    return {
      kind,
      fields: Object.fromEntries(fields) as Fields,
      body: text.slice(start + opening.length, closing?.index),
      seal: closing?.[2]?.trim() ?? "",
      start,
      end: closing ? closing.index + closing[0].length : text.length,
    };
  });
}

export function partIn(text: string, kind: Content["kind"]): Marked | undefined {
  return markedIn(text).find((part) => part.kind === kind);
}

export function withoutMarkers(text: string): string {
  return text.replace(MARKER, "");
}

/** Whether it is beyond doubt where each of our parts ends. */
export function isIntact(text: string): boolean {
  const markers = [...text.matchAll(MARKER)];
  const arePaired = markers.every(([, kind], place) => (kind === "end") === (place % 2 === 1));
  return arePaired && markers.length % 2 === 0 && !CONFLICT.test(text);
}

/** Adds a part before `next`, or else at the end. */
export function withAdded(text: string, content: Content, next?: Marked): string {
  const part = framed(content, `\n\n${content.body}\n`, sealOf(content.body));
  if (next) return spliced(text, next.start, next.start, `${part}\n\n`);
  const gap = /^\uFEFF?$|\n\r?\n$/.test(text) ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  return spliced(text, text.length, text.length, `${gap}${part}\n`);
}

/** An edit inside the part stays in place until we have something else to say, and then moves below it. */
export function withReplaced(text: string, old: Marked, content: Content, lead: string): string {
  const seal = sealOf(content.body);
  if (seal === old.seal) return spliced(text, old.start, old.end, framed(content, old.body, seal));
  const part = framed(content, `\n\n${content.body}\n`, seal);
  const edits = editsIn(old.body, old.seal + seal);
  return spliced(text, old.start, old.end, edits ? [part, lead, edits].join("\n\n") : part);
}

/** An edit stays, quoted under `lead`, so that it does not read as one of the parts around it. */
export function without(text: string, old: Marked, lead: string): string {
  const edits = editsIn(old.body, old.seal);
  const quoted = edits && `${lead}\n\n${edits}`.replace(/^/gm, "> ").replace(/^> $/gm, ">");
  const gap = edits ? 0 : (/^(?:\r?\n){0,2}/.exec(text.slice(old.end))?.[0].length ?? 0);
  return spliced(text, old.start, old.end + gap, quoted);
}

function framed({ kind, fields }: Content, inside: string, seal: string): string {
  const said = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return `<!-- vibe-canvas ${[kind, ...said].join(" ")} -->${inside}<!-- vibe-canvas end ${seal} -->`;
}

/** With the file's own line ends. */
function spliced(text: string, start: number, end: number, insert: string): string {
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
  const lines = (some: string): string => some.replace(/\r?\n/g, lineEnd);
  if (lines(insert) === lines(text.slice(start, end))) return text;
  return text.slice(0, start) + lines(insert) + text.slice(end);
}
