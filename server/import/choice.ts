// Which of a file's conversations the user means.
import { oneLine } from "../../protocol/base/text.ts";

const NUMBERS = /^\d+(?:-\d+)?(?:[\s,]+\d+(?:-\d+)?)*,?$/;

const folded = (text: string): string => oneLine(text).normalize("NFC").toLowerCase();

/** Numbers count from 1. A choice is numbers and ranges, a title, or a part of just one title. */
export function chosenNumbers(choices: string[], titles: string[]): Set<number> {
  const known = titles.map(folded);
  const wanted = choices.map(folded);
  // A title typed without quotes comes as several arguments.
  const whole = wanted.join(" ");
  const isOneTitle = !NUMBERS.test(whole) && known.some((title) => title.includes(whole));
  return new Set(
    (isOneTitle ? [choices.join(" ")] : choices).flatMap((choice) => numbersOf(choice, known)),
  );
}

function numbersOf(choice: string, titles: string[]): number[] {
  const wanted = folded(choice);
  const where = (matches: (title: string, number: number) => boolean): number[] =>
    titles.flatMap((title, index) => (matches(title, index + 1) ? [index + 1] : []));
  const exact = where((title) => title === wanted);
  if (NUMBERS.test(wanted)) {
    const ranges = [...wanted.matchAll(/(\d+)(?:-(\d+))?/g)].map(([, from, to]) => ({
      from: Number(from),
      to: Number(to ?? from),
    }));
    if (ranges.every(({ from, to }) => from >= 1 && from <= to && to <= titles.length))
      return where((_, number) => ranges.some(({ from, to }) => from <= number && number <= to));
    if (exact.length === 0)
      throw new Error(
        `There is no conversation ${choice}: the numbers run from 1 to ${titles.length}.`,
      );
  }
  const matches = exact.length > 0 ? exact : where((title) => title.includes(wanted));
  if (matches.length === 0)
    throw new Error(`No conversation has "${choice}" in its title, and no file has that name.`);
  if (matches.length > 1)
    throw new Error(
      `"${choice}" fits conversations ${matches.slice(0, 20).join(", ")}${matches.length > 20 ? " and more" : ""}. Choose by number.`,
    );
  return matches;
}
