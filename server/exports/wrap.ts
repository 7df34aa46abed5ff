// Without a browser there is nothing to measure with, so widths are estimates that err on the wide side.
import { graphemes } from "../../protocol/text.ts";

function emsOf(character: string): number {
  if (/^[iljI.,:;!'| ]$/.test(character)) return 0.36;
  if (/^[mwMW@%]/.test(character)) return 1.05;
  if (/^[a-z\d]/.test(character)) return 0.64;
  return /^[\0-\u07ff\u2018-\u201f]/u.test(character)
    ? 0.82
    : /\p{Extended_Pictographic}/u.test(character)
      ? 1.3
      : 1.05;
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
