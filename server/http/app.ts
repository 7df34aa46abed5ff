import Koa from "koa";
import serveStatic from "koa-static";
import { createServer, type Server } from "node:http";
import { CanvasError, ERROR_STATUS, messageOf } from "../../protocol/base/errors.ts";
import { HEADER, type ServedBy } from "../../protocol/wire/routes.ts";
import { VIEWER_FOLDER } from "../base/plugin-paths.ts";
import { logFault } from "../base/printable.ts";
import type { Workspaces } from "../canvas/workspaces.ts";
import { apiRouter } from "./api.ts";
import { guard } from "./guard.ts";

export function createHttpServer(workspaces: Workspaces, servedBy: ServedBy): Server {
  const router = apiRouter(workspaces);
  const app = new Koa()
    .use(errorsAsJson)
    .use(guard)
    .use((context, next) => {
      context.set(HEADER.servedBy, servedBy);
      return next();
    })
    .use(router.routes())
    .use(router.allowedMethods())
    .use(serveStatic(VIEWER_FOLDER));
  // A tab that closes mid-reply is no fault, and real ones are logged below.
  app.silent = true;
  return createServer(app.callback());
}

async function errorsAsJson(context: Koa.Context, next: Koa.Next): Promise<void> {
  try {
    await next();
    if (context.status === 404)
      throw new CanvasError("not_found", `Nothing is served at ${context.path}.`);
    if (context.status === 405 || context.status === 501) {
      throw new CanvasError(
        "method_not_allowed",
        `${context.method} is not allowed at ${context.path}.`,
      );
    }
  } catch (error) {
    const { code, message, cause } = asCanvasError(error);
    context.status = ERROR_STATUS[code];
    context.body = { error: { code, message, cause } };
  }
}

function asCanvasError(error: unknown): CanvasError {
  if (error instanceof CanvasError) return error;
  const { status = 500, code } = error as { status?: number; code?: string };
  if (status < 500 || code === "ERR_INVALID_URL")
    return new CanvasError("bad_request", messageOf(error));
  logFault(error);
  return new CanvasError("internal", messageOf(error));
}
