import { Transform } from "node:stream";

/**
 * Passes bytes on only in whole lines, and fails on a line of over `maxBytes`. The SDK's transport
 * copies and rescans all that it holds for each chunk, which is quadratic in a long message.
 */
export function wholeLines(maxBytes: number): Transform {
  let parts: Buffer[] = [];
  let bytes = 0;
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0; start < chunk.length;) {
        const lineEnd = chunk.indexOf("\n", start) + 1;
        const part = chunk.subarray(start, lineEnd || chunk.length);
        start += part.length;
        bytes += part.length;
        if (bytes > maxBytes) return done(new Error(`A message is over ${maxBytes} bytes.`));
        parts.push(part);
        if (lineEnd === 0) break;
        const line = Buffer.concat(parts);
        [parts, bytes] = [[], 0];
        this.push(line);
      }
      done();
    },
  });
}
