import { Tiktoken } from "js-tiktoken/lite";
import o200k from "js-tiktoken/ranks/o200k_base";

/** The tokenizer is quadratic in a run with no space, so a long one is counted in parts. */
const PART = /\s{0,16}\S{1,16}|\s{1,16}/gu;

/** It takes most of a second to build and holds over 100 MB, so it serves again only until it is collected. */
let lastTokenizer: WeakRef<Tiktoken> | undefined;

function tokenizerAtHand(): Tiktoken {
  const tokenizer = lastTokenizer?.deref() ?? new Tiktoken(o200k);
  lastTokenizer = new WeakRef(tokenizer);
  return tokenizer;
}

/** Tests texts against a limit of o200k tokens, and remembers the words that it has counted. */
export class TokenCounter {
  private tokenizer?: Tiktoken;
  private readonly counts = new Map<string, number>();

  /** A token is at least a byte, so a short text spares building the tokenizer. */
  fits(text: string, tokens: number): boolean {
    return Buffer.byteLength(text) <= tokens || this.count(text, tokens) <= tokens;
  }

  /** It stops once it is past `enough`. */
  count(text: string, enough = Infinity): number {
    const tokenizer = (this.tokenizer ??= tokenizerAtHand());
    let total = 0;
    for (const [part] of text.matchAll(PART)) {
      const count = this.counts.get(part) ?? tokenizer.encode(part, [], []).length;
      this.counts.set(part, count);
      if ((total += count) > enough) break;
    }
    return total;
  }
}
