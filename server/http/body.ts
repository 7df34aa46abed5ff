import type Koa from "koa";
import type { IncomingMessage } from "node:http";
import type * as z from "zod";
import { CanvasError, messageOf, parseOrRefuse } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";

export async function bodyOf<Body>(
  { req }: Koa.Context,
  route: { body: z.ZodType<Body> },
): Promise<Body> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await bytesWithinLimit(req)));
  } catch (error) {
    req.resume();
    if (error instanceof CanvasError) throw error;
    throw new CanvasError("bad_request", `The body is not valid JSON (${messageOf(error)}).`);
  }
  return parseOrRefuse(route.body, json);
}

/** The libraries for this bundle every character set, which each canvas would wait to load. */
async function bytesWithinLimit(request: IncomingMessage): Promise<Buffer> {
  refuseOverLimit(Number(request.headers["content-length"]));
  const chunks: Buffer[] = [];
  let length = 0;
  // Left whole, the request can still be answered.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    refuseOverLimit((length += (chunk as Buffer).length));
    chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks);
}

function refuseOverLimit(bytes: number): void {
  if (bytes > LIMITS.httpBodyBytes)
    throw new CanvasError(
      "too_large",
      `The body is over the limit of ${LIMITS.httpBodyBytes / 1024} KB.`,
    );
}
