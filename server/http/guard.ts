import type Koa from "koa";
import { CanvasError } from "../../protocol/base/errors.ts";

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  // The address holds the canvas's id, which is its only secret.
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Cache-Control": "no-store",
};

/** Any port, since a forwarded one differs from ours. It is the name that gives another site away. */
const LOOPBACK_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?$/;

/** Keeps other sites out, including one that points its own name at 127.0.0.1. */
export async function guard(context: Koa.Context, next: Koa.Next): Promise<void> {
  context.set(HEADERS);
  const { host = "", origin } = context.headers;
  if (!LOOPBACK_HOST.test(host)) {
    throw new CanvasError("forbidden", "The Host must be 127.0.0.1, localhost or [::1].");
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new CanvasError("forbidden", "Requests from another Origin are refused.");
  }
  await next();
}
