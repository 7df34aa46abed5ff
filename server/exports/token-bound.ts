// A ceiling on a text's o200k tokens, without the tokenizer. It cuts text into pieces, and in each
// it joins neighbouring bytes until no two neighbours make a token. So a token is at least a byte,
// and a small table of tokens proves a lower ceiling for ordinary English and Chinese.
import table from "./token-table.json" with { type: "json" };

export class TokenBound {
  readonly #piecePattern = new RegExp(table.piecePattern, "gu");
  readonly #pieces = new Set(table.pieces.split("|"));
  readonly #characters = new Set(table.characters);
  /** In hex, the ends of tokens that hold part of a character and some of its neighbour. */
  readonly #straddles = new Set(table.straddles.split("|"));

  of(text: string): number {
    return (text.match(this.#piecePattern) ?? []).reduce(
      (sum, piece) => sum + this.#ofPiece(piece),
      0,
    );
  }

  #ofPiece(piece: string): number {
    if (this.#pieces.has(piece) || /^\d{1,3}$/.test(piece)) return 1;
    // Where every pair of letters is a token, no two single letters are left side by side.
    const isPaired = (_: string, at: number): boolean =>
      at === 0 || this.#pieces.has(piece.slice(at - 1, at + 1));
    if (/^[ A-Za-z]+$/.test(piece) && [...piece].every(isPaired))
      return Math.floor((2 * piece.length + 1) / 3);

    const bytes = Buffer.from(piece);
    const straddles = (start: number, end: number): boolean =>
      start >= 0 && end <= bytes.length && this.#straddles.has(bytes.toString("hex", start, end));
    let [at, tokens] = [0, 0];
    for (const character of piece) {
      const size = Buffer.byteLength(character);
      const staysWhole =
        this.#characters.has(character) &&
        !straddles(at - 1, at + 1) &&
        !straddles(at - 1, at + 2) &&
        !straddles(at + 1, at + 4) &&
        !straddles(at + 2, at + 4);
      tokens += staysWhole ? 1 : size;
      at += size;
    }
    return tokens;
  }
}
