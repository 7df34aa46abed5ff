import type * as z from "zod";
import { CanvasError, errorBodySchema } from "../../protocol/wire/errors.ts";
import { pathTo, type Route } from "../../protocol/wire/routes.ts";

type Values = Record<string, string | number | undefined>;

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
  if (response.ok) return response;
  const { code, message } = errorBodySchema.parse(await response.json()).error;
  throw new CanvasError(code, message);
}

export async function ask<Reply>(
  route: Route & { reply: z.ZodType<Reply> },
  values: Values,
  init?: RequestInit,
): Promise<Reply> {
  return route.reply.parse(await (await send(route, values, init)).json());
}

export function patch<Body, Reply>(
  route: Route & { body: z.ZodType<Body>; reply: z.ZodType<Reply> },
  values: Values,
  body: NoInfer<Body>,
): Promise<Reply> {
  // `keepalive` lets a last change arrive even if the tab closes.
  return ask(route, values, { body: JSON.stringify(body), keepalive: true });
}
