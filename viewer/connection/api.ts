import type * as z from "zod";
import { CanvasError, errorBodySchema } from "../../protocol/base/errors.ts";
import {
  HEADER,
  SERVED_BY,
  pathTo,
  type Route,
  type ServedBy,
} from "../../protocol/wire/routes.ts";

type Values = Record<string, string | number | undefined>;

/** The server answered in a shape that this page does not know. Asking again cannot help. */
export class VersionMismatch extends Error {}

export function isTimeout(error: unknown): boolean {
  return error instanceof DOMException && error.name === "TimeoutError";
}

/** What answered last, which decides how it can be brought back. */
export const lastServer: { servedBy?: ServedBy } = {};

/** Throws a CanvasError when the server refuses. Any other error means it could not be reached. */
export async function send(
  route: Route,
  values: Values,
  init: RequestInit = {},
): Promise<Response> {
  const response = await fetch(pathTo(route, values), {
    method: route.method,
    headers: init.body ? { "Content-Type": "application/json" } : undefined,
    signal: AbortSignal.timeout(30_000),
    ...init,
  });
  const servedBy = SERVED_BY.find((kind) => kind === response.headers.get(HEADER.servedBy));
  if (response.ok) {
    lastServer.servedBy = servedBy;
    return response;
  }
  const { code, message, cause } = errorBodySchema.parse(await response.json()).error;
  throw new CanvasError(code, message, cause);
}

export async function replyOf<Reply>(
  route: { reply: z.ZodType<Reply> },
  response: Response,
): Promise<Reply> {
  const reply = route.reply.safeParse(await response.json());
  if (!reply.success) throw new VersionMismatch(reply.error.message);
  return reply.data;
}

export async function ask<Reply>(
  route: Route & { reply: z.ZodType<Reply> },
  values: Values,
  init?: RequestInit,
): Promise<Reply> {
  return replyOf(route, await send(route, values, init));
}

/** A change is never given up on, since it may still land. `keepalive` lets it outlive the tab. */
export const AS_CHANGE: RequestInit = { signal: null, keepalive: true };

export function patch<Body, Reply>(
  route: Route & { body: z.ZodType<Body>; reply: z.ZodType<Reply> },
  values: Values,
  body: NoInfer<Body>,
): Promise<Reply> {
  return ask(route, values, { ...AS_CHANGE, body: JSON.stringify(body) });
}
