// Facts about o200k for server/exports/token-bound.ts. To rewrite them: npx tsx test/support/token-table.ts
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import o200k from "js-tiktoken/ranks/o200k_base";

const COMMON_WORDS = 12_000;

export function tokenTable() {
  const tokens = o200k.bpe_ranks
    .split("\n")
    .flatMap((line) => line.split(" ").slice(2))
    .map((token) => Buffer.from(token, "base64"));
  const texts = tokens.map(String);
  const matching = (pattern) => texts.filter((text) => pattern.test(text));
  const straddles = tokens.flatMap((token) => {
    const bytes = token.toString("latin1");
    return [
      /^[\x80-\xbf]{1,2}[^\x80-\xbf]/.exec(bytes)?.[0],
      /[^][\xe3-\xe9\xef][\x80-\xbf]?$/.exec(bytes)?.[0],
    ].flatMap((edge) => (edge ? Buffer.from(edge, "latin1").toString("hex") : []));
  });
  return {
    piecePattern: o200k.pat_str,
    pieces: [
      ...matching(/^ [A-Za-z][a-z]{2,}$/).slice(0, COMMON_WORDS),
      ...matching(/^(?: ?[A-Za-z][a-z]?| ?[-#*().,:;?·“”…]{1,3}\n{0,2}|\n\n| {2,4})$/),
    ].join("|"),
    characters: matching(/^[\u3000-\u9fff\uff00-\uffef]$/).join(""),
    straddles: [...new Set(straddles)].join("|"),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync("server/exports/token-table.json", `${JSON.stringify(tokenTable(), null, 2)}\n`);
