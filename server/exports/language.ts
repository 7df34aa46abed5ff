// The language of an export's headings: Chinese for a Chinese canvas, and English for any other.
import type { Language } from "../../protocol/base/vocabulary.ts";
import type { Graph } from "../../protocol/graph/graph.ts";

const HAN = /\p{sc=Han}/gu;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** Particles and verb endings, which a Chinese sentence that only names something in kana lacks. */
const JAPANESE_GRAMMAR =
  /(?<=[\p{sc=Han}\p{sc=Katakana}ー\w])[はがをにのでとへも]|する|した|して|ます|です|ない|(?<=\p{sc=Han})\p{sc=Hiragana}{0,2}[るうくすつむいた](?!\p{sc=Hiragana})/gu;
/** Common Chinese words, and the blocks of characters with a simplified radical. */
const CHINESE_GRAMMAR =
  /[我很們這们这个为务讠-谶纟-缵钅-镶贝-赣门-阛车-辚页-颧]|是(?![非正])|(?<![完終満修魅])了(?![解承])|(?<!目)的(?=[\p{sc=Han}\p{sc=Katakana}])/gu;

export function languageOf({ title, claims }: Graph): Language {
  return languageOfTexts([title, ...claims.map(({ text }) => text)]);
}

export function languageOfTexts(texts: string[]): Language {
  const withHan = texts.filter((text) => text.match(HAN));
  return withHan.length * 2 >= Math.max(1, texts.length) && !areJapanese(texts) ? "zh" : "en";
}

function areJapanese(texts: string[]): boolean {
  if (!texts.some((text) => KANA.test(text))) return false;
  const leanings = texts.map((text) => {
    const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
    return Math.sign(count(JAPANESE_GRAMMAR) - count(CHINESE_GRAMMAR));
  });
  return leanings.reduce((sum, leaning) => sum + leaning, 0) > 0 || !leanings.includes(-1);
}
