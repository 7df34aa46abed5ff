import type Koa from "koa";
// It stops reading at the limit, and at once if the declared length is over it.
import readBody from "raw-body";
import type * as z from "zod";
import { LIMITS } from "../../protocol/limits.ts";
import { CanvasError, messageOf, parseOrRefuse } from "../../protocol/wire/errors.ts";

export async function bodyOf<Body>(
  { req, request }: Koa.Context,
  route: { body: z.ZodType<Body> },
): Promise<Body> {
  let json: unknown;
  try {
    json = JSON.parse(
      new TextDecoder().decode(
        await readBody(req, { limit: LIMITS.httpBodyBytes, length: request.length }),
      ),
    );
  } catch (error) {
    req.resume();
    if ((error as readBody.RawBodyError).type === "entity.too.large") {
      throw new CanvasError(
        "too_large",
        `The body is over the limit of ${LIMITS.httpBodyBytes / 1024} KB.`,
      );
    }
    throw new CanvasError("bad_request", `The body is not valid JSON (${messageOf(error)}).`);
  }
  return parseOrRefuse(route.body, json);
}
