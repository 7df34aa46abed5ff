// A reply of ChatGPT's as its app shows it, without the marks for citations, links and drafts.
import { listOf, parseJson, textOf } from "../common/fields.ts";
import { withoutMarkup } from "../common/markup.ts";

const SPAN = /( ?)\ue200([^\ue200\ue201]*)\ue201/g;
const BETWEEN_FIELDS = "\ue202";
/** The last three bracket the words that a citation supports. */
const CITATION = / ?【\d+(?::\d+)?†[^【】\n]*】|[\ue203\ue204\ue206]/g;
const ADDRESS = /^https?:\/\//;
const DRAFT_START = /^:::writing\b/m;
const DRAFT_FENCE = /^:::(?:writing\b.*)?[ \t]*(?:\r?\n|$)/gm;

export function proseOf(reply: string): string {
  const prose = reply.replace(CITATION, "").replace(SPAN, (_, space: string, span: string) => {
    const words = wordsOfSpan(span.split(BETWEEN_FIELDS));
    return words ? space + words : "";
  });
  return (DRAFT_START.test(prose) ? withoutMarkup(prose, DRAFT_FENCE) : prose).trim();
}

/** Undefined for a span that stands for no words of the sentence, such as a citation. */
function wordsOfSpan([kind = "", shown = "", target = ""]: string[]): string | undefined {
  if (kind.endsWith("entity")) return textOf(listOf(parseJson(shown))[1]);
  if (kind !== "url" && kind !== "video") return undefined;
  return ADDRESS.test(target) && target !== shown ? `${shown} (${target})` : shown;
}
