// A text as it reads, whatever its case, spacing, escapes and Markdown styling.
import { unescape } from "node:querystring";
import { foldCharacters } from "../../../protocol/base/typography.ts";

const { raw } = String;
const PERCENT_TAIL = raw`%[89ab][\da-f]`;
const ENCODED = [
  raw`&#\d{1,5};|&#x[\da-f]{1,5};|&(?:amp|lt|gt|quot|apos|nbsp);|\\u[\da-f]{4}`,
  raw`%[0-7][\da-f]|%[cd][\da-f]${PERCENT_TAIL}|%e[\da-f](?:${PERCENT_TAIL}){2}`,
  // A quotation's next line.
  raw`\n[ \t]*>+`,
].join("|");
const HAS_ENCODED = new RegExp(ENCODED, "i");
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const FORMATTING = /[\s\p{Cf}\\*`~]/gu;
const JOINERS = /[-_]/g;

export interface Way {
  /** `%20` and `&amp;` stand for one character. */
  decodes: boolean;
  /** Hyphens and underscores count as spaces do. */
  dropsJoiners: boolean;
}

/** `50%4471` may be an escape or not, so such a text is read both ways. */
export function waysToRead(text: string, dropsJoiners: boolean): Way[] {
  const decodings = HAS_ENCODED.test(text) ? [false, true] : [false];
  return decodings.map((decodes) => ({ decodes, dropsJoiners }));
}

interface Layout {
  /** Each character as it reads, and where it starts in the text. */
  characters: string[];
  offsets: number[];
  /** For each unit of the skeleton, the character that it came from. */
  origins: number[];
}

export class Reading {
  /** What is compared: lower case, with no spacing or formatting. */
  readonly skeleton: string;
  private readonly folded = new Map<string, string>();
  private knownLayout?: Layout;

  constructor(
    readonly text: string,
    readonly way: Way,
  ) {
    this.skeleton = text
      .replace(this.units(raw`[^a-z\d]`), (unit) => this.fold(unit))
      .toLowerCase();
  }

  /** Costly, so it waits for a match. */
  get layout(): Layout {
    if (this.knownLayout) return this.knownLayout;
    const layout: Layout = { characters: [], offsets: [], origins: [] };
    for (const { 0: unit, index } of this.text.matchAll(this.units("[^]"))) {
      for (let count = this.fold(unit).length; count > 0; count--)
        layout.origins.push(layout.characters.length);
      layout.characters.push(decoded(unit));
      layout.offsets.push(index);
    }
    layout.offsets.push(this.text.length);
    return (this.knownLayout = layout);
  }

  /** The part of the text that a part of the skeleton stands for. */
  rangeOf(from: number, to: number): [number, number] {
    const { offsets, origins } = this.layout;
    return [offsets[origins[from] ?? 0] ?? 0, offsets[(origins[to - 1] ?? 0) + 1] ?? 0];
  }

  private units(character: string): RegExp {
    return new RegExp(this.way.decodes ? `${ENCODED}|${character}` : character, "giu");
  }

  private fold(unit: string): string {
    let plain = this.folded.get(unit);
    if (plain === undefined) {
      plain = foldCharacters(decoded(unit).replace("İ", "i")).toLowerCase().replace("ς", "σ");
      plain = plain.replace(FORMATTING, "");
      if (this.way.dropsJoiners) plain = plain.replace(JOINERS, "");
      this.folded.set(unit, plain);
    }
    return plain;
  }
}

function decoded(unit: string): string {
  if (unit.startsWith("\n")) return "\n";
  if (unit.length <= 2) return unit;
  if (unit.startsWith("%")) return unescape(unit);
  const [, hex, digits] = /^(?:&#(?=\d)|(&#x|\\u))([\da-f]+)/i.exec(unit) ?? [];
  if (digits) return String.fromCodePoint(parseInt(digits, hex ? 16 : 10));
  return ENTITIES[unit.slice(1, -1).toLowerCase()] ?? " ";
}
