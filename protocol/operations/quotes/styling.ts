// The Markdown that styles a reply, as against the words that are read.
const LINK = /\[(?=[^[\]\n]*\]\([^()\s]*\))|\]\([^()\s]*\)/u;
const EMPHASIS = /[*`]+|~~|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/u;

/** All that may be styling. It serves to find a quote, where dropping too much does no harm. */
export const STYLING = new RegExp(`${LINK.source}|${EMPHASIS.source}`, "gu");

/** A quote can begin or end inside bold text, so its marks need not pair up. Code and powers keep theirs. */
export function withoutBold(quote: string): string {
  if (/[\r\n]/.test(quote)) return quote;
  return quote.replace(/(`[^`]*`|[a-z\d)]\*\*[a-z\d(]| \*\* )|\*{2,}/gi, "$1");
}
