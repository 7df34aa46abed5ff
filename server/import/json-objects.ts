// Streams the outermost objects of a JSON text, in an array or not, and reads on past a broken one.
import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { LIMITS } from "../../protocol/base/limits.ts";
import type { Fields } from "../hosts/common/fields.ts";
import { megabytes } from "./found.ts";

type Token = Parameters<Tokenizer["onToken"]>[0];

interface JsonObject {
  /** Empty for a value that is no object. Of a damaged one, its keys so far, with their strings. */
  fields: Fields;
  damage?: string;
  /** The text ends here, too early. */
  isCutOff?: boolean;
}

const DEEPEST = 1_000;
/** Cannot occur inside a string, where its quotes would be escaped, so it is safe to go on there. */
const OBJECT_START = /\{\s*"\w+"\s*:/;
const SEAM_BYTES = 256;

/** After a damaged object, the remains of its insides may come as objects of their own. */
export async function* jsonObjects(chunks: AsyncIterable<Buffer>): AsyncGenerator<JsonObject> {
  const found: JsonObject[] = [];
  let run: Run | undefined = new Run(found, false);
  let seam: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    let rest: Buffer | undefined = run ? chunk : Buffer.concat([seam, chunk]);
    while (rest) {
      if (!run) {
        const start = rest.toString("latin1").search(OBJECT_START);
        seam = rest.subarray(-SEAM_BYTES);
        if (start < 0) break;
        rest = rest.subarray(start);
        run = new Run(found, true);
      }
      rest = run.write(rest);
      if (rest) run = undefined;
    }
    yield* found.splice(0);
  }
  run?.end();
  yield* found;
}

/** A stretch of the text with no fault in it. */
class Run {
  private readonly tokenizer = new Tokenizer();
  private readonly parser = new TokenParser({ paths: ["$"], separator: "" });
  private bytesWritten = 0;
  private tokenStart = 0;
  private objectStart = 0;
  private depth = 0;
  private isArrayOpen = false;
  private heading = new Map<string, unknown>();
  private key?: string;
  private last?: Token;

  constructor(
    private readonly found: JsonObject[],
    private readonly startsInside: boolean,
  ) {
    this.tokenizer.onToken = (token) => this.take(token);
    this.parser.onValue = ({ value }) => found.push({ fields: value as Fields });
  }

  /** At a fault, gives the bytes that are left, and is of no further use. */
  write(bytes: Buffer): Buffer | undefined {
    const start = this.bytesWritten;
    this.bytesWritten += bytes.length;
    let damage = "it is not valid JSON in UTF-8";
    try {
      this.tokenizer.write(bytes);
      const heldFrom = this.depth > 0 ? this.objectStart : this.tokenStart;
      if (this.bytesWritten - heldFrom <= LIMITS.importConversationBytes) return undefined;
      damage = `it is over the limit of ${megabytes(LIMITS.importConversationBytes)}`;
    } catch {
      // The parser's own words name its states, which tell a user nothing.
    }
    this.found.push({ fields: this.fieldsSoFar(), damage });
    return bytes.subarray(Math.max(Math.max(this.tokenStart, 1) - start, 0));
  }

  end(): void {
    if (this.depth > 0 || this.isArrayOpen)
      this.found.push({ fields: this.fieldsSoFar(), isCutOff: true });
  }

  private take(token: Token): void {
    const type = token.token;
    this.tokenStart = token.offset;
    if (this.depth === 0 && type !== TokenType.LEFT_BRACE) return this.takeOuter(type);
    if (this.depth === 0) [this.objectStart, this.heading] = [token.offset, new Map()];
    if (this.depth === 1) this.noteHeading(token);
    this.parser.write(token);
    if (type === TokenType.LEFT_BRACE || type === TokenType.LEFT_BRACKET) this.depth += 1;
    else if (type === TokenType.RIGHT_BRACE || type === TokenType.RIGHT_BRACKET) this.depth -= 1;
    if (this.depth > DEEPEST) throw new RangeError("Nested too deeply.");
  }

  private takeOuter(type: TokenType): void {
    if (this.startsInside || type === TokenType.COMMA) return;
    if (type === TokenType.LEFT_BRACKET) this.isArrayOpen = true;
    else if (type === TokenType.RIGHT_BRACKET) this.isArrayOpen = false;
    else this.found.push({ fields: {} });
  }

  private noteHeading(token: Token): void {
    if (token.token === TokenType.COLON) this.key = String(this.last?.value);
    else if (this.key !== undefined) {
      this.heading.set(this.key, token.token === TokenType.STRING ? token.value : null);
      this.key = undefined;
    }
    this.last = token;
  }

  private fieldsSoFar(): Fields {
    return this.depth > 0 ? Object.fromEntries(this.heading) : {};
  }
}
