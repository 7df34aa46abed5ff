// Without a browser there is nothing to measure with, so widths are estimates that err on the wide side.
import { graphemes } from "../../protocol/base/text.ts";

/** The first that matches a letter gives its width in ems. */
const WIDTHS: [RegExp, number][] = [
  [/[iljI.,:;!'| ]/, 0.36],
  [/[mwMW@%]/, 1.05],
  [/[a-z\d]/, 0.64],
  [/[\p{Mn}\p{Cf}]/u, 0],
  // The sin and sad families of Arabic, and the doubled letters of other alphabets.
  [/[س-ضښ-ڞۺۻÆæŒœǄ-ǌЖФШЩЫЮЉЊжфшщюљњ]/, 1.3],
  [/[\ufdfa-\ufdfc]/, 2],
  [/\ufdfd/, 11],
  [/[\p{sc=Arabic}Мм]/u, 0.95],
  [/[\0-\u07ff\u2018-\u201f]/, 0.82],
  [/[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Myanmar}\p{sc=Sinhala}]/u, 1.4],
];

function emsOf(character: string): number {
  if (character > "\xff" && /\p{Extended_Pictographic}/u.test(character)) return 1.3;
  // One character of an Indic script may be several letters side by side.
  let ems = 0;
  for (const letter of character) ems += WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1.05;
  return ems;
}

function charactersOf(text: string): string[] {
  return /^[ -~]*$/.test(text) ? [...text] : Array.from(graphemes(text), ({ segment }) => segment);
}

export function widthOf(text: string, fontSize: number): number {
  return Math.ceil(
    charactersOf(text).reduce((sum, character) => sum + emsOf(character), 0) * fontSize,
  );
}

/** Breaks after a space where it can. The lines, joined, are the text again. */
export function wrap(text: string, width: number, fontSize: number): string[] {
  const lines: string[] = [];
  let line = "";
  let used = 0;
  for (const character of charactersOf(text)) {
    if (character !== " " && used + emsOf(character) * fontSize > width) {
      const afterSpace = line.lastIndexOf(" ") + 1;
      const end = afterSpace > line.length / 2 ? afterSpace : line.length;
      lines.push(line.slice(0, end));
      line = line.slice(end);
      used = widthOf(line, fontSize);
    }
    line += character;
    used += emsOf(character) * fontSize;
  }
  return [...lines, line];
}
