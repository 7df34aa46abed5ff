// The language of an export's headings: Chinese for a Chinese canvas, and English for any other.
import type { Graph } from "../../protocol/graph/types.ts";
import type { Language } from "../../protocol/vocabulary.ts";

const HAN = /\p{sc=Han}/gu;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** Particles and verb endings, which a Chinese sentence that only names something in kana lacks. */
const JAPANESE_GRAMMAR =
  /(?<=[\p{sc=Han}\p{sc=Katakana}ー\w])[はがをにのでとへも]|する|した|して|ます|です|ない|(?<=\p{sc=Han})\p{sc=Hiragana}{0,2}[るうくすつむいた](?!\p{sc=Hiragana})/gu;
/** Common Chinese words, in characters that Japanese has too. */
const CHINESE_GRAMMAR =
  /[我很們這]|是(?![非正])|(?<![完終満修魅])了(?![解承])|(?<!目)的(?=[\p{sc=Han}\p{sc=Katakana}])/gu;

export function languageOf({ title, claims }: Graph): Language {
  const texts = [title, ...claims.map(({ text }) => text)];
  const withHan = texts.filter((text) => text.match(HAN));
  return withHan.length * 2 >= texts.length && !areJapanese(texts) ? "zh" : "en";
}

function areJapanese(texts: string[]): boolean {
  if (!texts.some((text) => KANA.test(text))) return false;
  const kanji = japaneseCharacters();
  const leanings = texts.map((text) => {
    if (text.match(HAN)?.some((character) => !kanji.has(character))) return -1;
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    return Math.sign(count(JAPANESE_GRAMMAR) - count(CHINESE_GRAMMAR));
  });
  return leanings.reduce((sum, leaning) => sum + leaning, 0) > 0 || !leanings.includes(-1);
}

/** All that Shift JIS can write, which leaves out most simplified Chinese characters. */
function japaneseCharacters(): Set<string> {
  const bytes: number[] = [];
  for (let lead = 0x81; lead <= 0xea; lead = lead === 0x9f ? 0xe0 : lead + 1)
    for (let trail = 0x40; trail <= 0xfc; trail++) bytes.push(lead, trail);
  return new Set(new TextDecoder("shift_jis").decode(Uint8Array.from(bytes)));
}
