import type { RouterContext } from "@koa/router";
import type { Workspace } from "../canvas/workspace.ts";

/** Returns the reply's body. */
export type Handler = (context: RouterContext) => unknown;

/** The workspace whose library key a request has. It refuses any other request. */
export type Unlock = (context: RouterContext) => Promise<Workspace>;
