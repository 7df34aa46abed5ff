// Cuts one line into its head, its wording and its quote.

export interface Word {
  text: string;
  /** It was written in quotation marks, so it is no keyword. */
  isLiteral: boolean;
}

const WORD = /([#@]?)(?:("(?:[^"\\]|\\.)*")|“([^”]*)”)|[^\s,，:：|｜]+/y;
const BAR = /(?<!\\)[|｜]/g;
/** Each try searches the turn, so a line of bars must not cost their square. */
const BARS_TRIED = 8;

/** The words up to the first colon or bar, or at most `limit` of them, and what follows. */
export function splitHead(
  line: string,
  isKnownId: (id: string) => boolean,
  limit = Infinity,
): { words: Word[]; rest: string } {
  const words: Word[] = [];
  const [first = ""] = line.split(/\s/, 1);
  // An id from before notes may hold a colon or a bar.
  const knownFirst = [first, first.slice(0, -1)].find(
    (id) => /[:：|｜,]./.test(id) && isKnownId(id),
  );
  if (knownFirst) words.push({ text: knownFirst, isLiteral: true });
  let at = knownFirst?.length ?? 0;
  while (words.length < limit) {
    while (/[\s,，]/.test(line[at] ?? "")) at++;
    WORD.lastIndex = at;
    const match = WORD.exec(line);
    if (!match) break;
    const [whole, sign = "", json, curly] = match;
    const literal = json === undefined ? curly : unescaped(json);
    words.push({
      text: literal === undefined ? whole : sign + literal,
      isLiteral: literal !== undefined && !sign,
    });
    at += whole.length;
  }
  return { words, rest: line.slice(at).trim() };
}

/**
 * A wording and a quote may both hold a bar. The quote starts at the first bar after which the rest
 * was really said; failing that, at the first that stands apart.
 */
export function splitAtBar(
  rest: string,
  wasSaid: (quote: string) => boolean,
): { text: string; quote?: string } {
  const standsApart = (at: number): boolean =>
    at === 0 ||
    rest[at] === "｜" ||
    /\s/.test(rest[at - 1] ?? "") ||
    /\s/.test(rest[at + 1] ?? " ");
  const all = Array.from(rest.matchAll(BAR), ({ index }) => index);
  const bars = [...all.filter(standsApart), ...all.filter((at) => !standsApart(at))];
  const [first] = bars;
  const isPlain = first === 0 || (bars.length === 1 && first !== undefined && standsApart(first));
  const at = isPlain
    ? first
    : (bars.slice(0, BARS_TRIED).find((each) => wasSaid(rest.slice(each + 1))) ??
      bars.find(standsApart));
  return {
    text: rest
      .slice(0, at)
      .trim()
      .replace(/\\([|｜])/g, "$1"),
    quote: at === undefined ? undefined : rest.slice(at + 1).trim() || undefined,
  };
}

function unescaped(json: string): string {
  try {
    return JSON.parse(json) as string;
  } catch {
    return json.slice(1, -1);
  }
}
