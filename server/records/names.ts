// A record's number, and the name of its file.
import type { Link } from "mdast";
import { basename, dirname, join } from "node:path";
import { slugOf } from "../exports/file-names.ts";
import { checkOf } from "./seal.ts";

/** `0007-ship.md`, `7_ship.md` or `ADR-007.md`, but not a name that starts with a date. */
const NUMBERED = /^(?!(?:19|20)\d\d-\d\d-\d\d)(?:adr[-_ ]?)?(\d{1,6})(?![\p{L}\d])[-_ ]*/iu;
/** Other tools keep their records in these too. */
const DOCUMENT = /\.(?:mdx?|markdown|rst|adoc|asciidoc|org|txt)$/i;
const EXTENSION = /\.\w+$/;

export const README = "README.md";

const padded = (number: number): string => String(number).padStart(4, "0");
export const labelOf = (number: number): string => `ADR-${padded(number)}`;

export function isReadme(name: string): boolean {
  return name.toLowerCase() === README.toLowerCase();
}

export function numberIn(name: string): number | undefined {
  const digits = DOCUMENT.test(name) ? NUMBERED.exec(name)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

export function slugIn(name: string): string {
  return name.normalize().replace(EXTENSION, "").replace(NUMBERED, "");
}

/** Whether we gave the file its name. `given` is the check that its comment has. */
export function isOurName(name: string, given: string | undefined): boolean {
  return checkOf(slugIn(name)) === given;
}

/** A file's path, with no word of its decision. */
export function withoutTitle(path: string): string {
  const name = basename(path);
  if (isReadme(name)) return path;
  return join(dirname(path), `${NUMBERED.exec(name)?.[0] ?? ""}….md`);
}

export function slugFor(title: string): string {
  return slugOf(title.normalize(), "decision");
}

/**
 * Links lead to a file by its name, so it keeps one that a person gave it, or that one of `titles` gives.
 * `given` checks the slug that we last gave it, and the new such check is returned.
 * A new name joins `taken`, which is in lower case, since two records can have one number.
 */
export function nameFor(
  number: number,
  titles: string[],
  old: { name: string; given?: string } | undefined,
  taken: Set<string>,
): { name: string; given?: string } {
  const slugs = titles.map(slugFor);
  const slug = slugIn(old?.name ?? "");
  const fits = slugs.some(
    (each) => slug.startsWith(each) && /^(?:-2)*$/.test(slug.slice(each.length)),
  );
  if (old && fits) return { name: old.name, given: checkOf(slug) };
  if (old && !isOurName(old.name, old.given)) return { name: old.name };
  let [fresh = ""] = slugs;
  const named = (): string => `${padded(number)}-${fresh}.md`;
  while (taken.has(named())) fresh += "-2";
  taken.add(named());
  return { name: named(), given: checkOf(fresh) };
}

export interface Linkable {
  number: number;
  name: string;
}

export function linkTo({ number, name }: Linkable): Link {
  return {
    type: "link",
    url: name.replace(/[%#?:\s]/g, encodeURIComponent),
    children: [{ type: "text", value: labelOf(number) }],
  };
}
