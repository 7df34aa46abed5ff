import { Router, type RouterContext } from "@koa/router";
import * as z from "zod";
import { CanvasError, parseOrRefuse } from "../../protocol/base/errors.ts";
import { EXPORT_FORMATS, LANGUAGES, type Mark } from "../../protocol/base/vocabulary.ts";
import {
  leaveOut,
  markClaim,
  pickTurn,
  setTheme,
  type Edit,
} from "../../protocol/facts/choices.ts";
import { addMend, mendIdAt, undoMend } from "../../protocol/facts/mends.ts";
import { judgeMend } from "../../protocol/operations/judge-mend.ts";
import { factsSince } from "../../protocol/wire/deltas.ts";
import { HEADER, headerValueOf, ROUTES } from "../../protocol/wire/routes.ts";
import { digest } from "../base/digest.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { Erasure } from "../canvas/erase.ts";
import { credentialsOf } from "../canvas/gate/credentials.ts";
import { leftOutOf } from "../canvas/gate/left-out.ts";
import { viewsOf } from "../canvas/gate/views.ts";
import { tidyFields } from "../canvas/intake/tidy-fields.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Workspaces } from "../canvas/workspaces.ts";
import { projectOf } from "../project/project.ts";
import { followProject, stateOfShelf } from "../project/shelf.ts";
import { libraryOf } from "../search/library.ts";
import { preferencesFile, selectionFile } from "../store/side-files.ts";
import { bodyOf } from "./body.ts";
import { stateOfElsewhere } from "./elsewhere.ts";
import { EventStreams } from "./events.ts";
import type { Handler } from "./handler.ts";
import { pastChatHandlers } from "./past-chats.ts";
import { recordHandlers } from "./records.ts";
import { pendingShow } from "./show.ts";
import { switchHandlers } from "./switch.ts";

const exportRequestSchema = z.object({
  format: z.enum(EXPORT_FORMATS),
  lang: z.enum(LANGUAGES).optional(),
});

const searchRequestSchema = z.object({ query: z.string().trim().min(1) });
const MATCHES_ON_PAGE = 50;

export function apiRouter(workspaces: Workspaces): Router {
  const streams = new EventStreams();
  const holderOf = ({ params: { id = "" } }: RouterContext): Workspace => {
    const workspace = workspaces.holding(id);
    if (!workspace) throw new CanvasError("not_found", "There is no canvas with this id here.");
    return workspace;
  };
  const canvasOf = (context: RouterContext): Canvas =>
    holderOf(context).canvas(context.params.id ?? "");
  const openedBy = async ({ query }: RouterContext): Promise<Workspace | undefined> => {
    for (const workspace of workspaces.all()) {
      // Comparing digests leaks nothing about the key through timing.
      const key = await workspace.issuedLibraryKey();
      if (key !== undefined && digest(key) === digest(String(query.key))) return workspace;
    }
    return undefined;
  };
  const unlockedBy = async (context: RouterContext): Promise<Workspace> => {
    const workspace = await openedBy(context);
    if (workspace) return workspace;
    throw new CanvasError("forbidden", "The library needs the key from a printed or returned URL.");
  };
  // A canvas's id is the secret that opens it, so only the library's key tells of the others'.
  const forCaller = async <Body>(context: RouterContext, body: Body): Promise<Body> =>
    (await openedBy(context)) === holderOf(context)
      ? body
      : (JSON.parse(
          JSON.stringify(body, (name, value: unknown) =>
            name === "canvasId" && value !== context.params.id ? undefined : value,
          ),
        ) as Body);
  const commit = async (canvas: Canvas, edit: Edit): Promise<unknown> => {
    const session = await canvas.edit(edit);
    // The page has drawn this already, whereas the user would wait for it in the next turn.
    if (canvas.latestViews) void viewsOf(canvas, session).forModel;
    return { revision: session.revision };
  };

  const handlers: Record<keyof typeof ROUTES, Handler> = {
    async facts(context) {
      await followProject(holderOf(context));
      const facts = factsSince(
        canvasOf(context).read(),
        context.query.since ? Number(context.query.since) : undefined,
        context.get(HEADER.updatedAt) || undefined,
      );
      const credentials = facts.turns
        .filter((turn) => credentialsOf(turn).length > 0)
        .map(({ id }) => id);
      const elsewhere = holderOf(context).elsewhere.get(facts.id);
      return {
        ...facts,
        elsewhere: elsewhere && (await forCaller(context, elsewhere)),
        elsewhereState: stateOfElsewhere(elsewhere),
        credentials: credentials.length > 0 ? credentials : undefined,
      };
    },

    async revision(context) {
      await followProject(holderOf(context));
      const canvas = canvasOf(context);
      const { revision, updatedAt } = canvas.read();
      context.set(HEADER.updatedAt, headerValueOf(updatedAt));
      const elsewhereState = stateOfElsewhere(holderOf(context).elsewhere.get(canvas.id));
      return { revision, elsewhereState, show: pendingShow(canvas) };
    },

    events: (context) => streams.serve(context, holderOf(context), canvasOf(context)),

    async pick(context) {
      const { picked } = await bodyOf(context, ROUTES.pick);
      return commit(canvasOf(context), pickTurn(context.params.turnId ?? "", picked));
    },

    async mark(context) {
      const { mark } = await bodyOf(context, ROUTES.mark);
      const canvas = canvasOf(context);
      return commit(canvas, markShownClaim(canvas, context.params.claimId ?? "", mark));
    },

    async theme(context) {
      const { theme } = await bodyOf(context, ROUTES.theme);
      const canvas = canvasOf(context);
      const reply = await commit(canvas, setTheme(theme));
      const preferences = preferencesFile(canvas.folder);
      await preferences.writeIfPossible({ ...preferences.read(), theme });
      return reply;
    },

    async leaveOut(context) {
      const { isLeftOut } = await bodyOf(context, ROUTES.leaveOut);
      return commit(canvasOf(context), leaveOut(isLeftOut));
    },

    async revivals(context) {
      const { revivalOf, revivalsIn } = await import("../project/revivals.ts");
      await followProject(holderOf(context));
      const found = await revivalsIn(holderOf(context), viewsOf(canvasOf(context)).forUser);
      return forCaller(context, { revivals: found.map(revivalOf) });
    },

    async mend(context) {
      const fields = tidyFields(await bodyOf(context, ROUTES.mend));
      const { session } = await canvasOf(context).transact((before, stamp, ledger) => ({
        session: addMend(judgeMend(fields, ledger.follow(before)))(before, stamp),
      }));
      return { revision: session.revision, mendId: mendIdAt(session.revision) };
    },

    undoMend: (context) => commit(canvasOf(context), undoMend(context.params.mendId ?? "")),

    async erase(context) {
      const request = await bodyOf(context, ROUTES.erase);
      const canvas = canvasOf(context);
      // A canvas's id is the secret that opens it, so only the library's key tells of the others.
      const unlocked = request.everywhere ? await unlockedBy(context) : await openedBy(context);
      const workspace = unlocked?.has(canvas.id) ? unlocked : undefined;
      const holder = workspace ?? holderOf(context);
      const { eraseWithRecords, previewErasure, withoutNames } =
        await import("../records/erasure.ts");
      const erasure = new Erasure(holder, canvas, {
        ...request,
        everywhere: request.everywhere && workspace !== undefined,
      });
      const report = await (request.dryRun ? previewErasure : eraseWithRecords)(holder, erasure);
      return workspace ? report : withoutNames(holder, report);
    },

    leftOut: (context) => leftOutOf(viewsOf(canvasOf(context))),

    async select(context) {
      const { selection } = await bodyOf(context, ROUTES.select);
      const canvas = canvasOf(context);
      const file = selectionFile(canvas.folder, canvas.id);
      await (selection ? file.write({ selection, at: Date.now() }) : file.remove());
      return { revision: canvas.read().revision };
    },

    async export(context) {
      const { format, lang } = exportRequestOf(context);
      await followProject(holderOf(context));
      const { renderExport } = await import("../exports/export.ts");
      const { fileName, mediaType, content, securityPolicy } = renderExport(
        viewsOf(canvasOf(context)),
        format,
        lang,
      );
      context.attachment(fileName, { type: "inline" });
      context.type = `${mediaType}; charset=utf-8`;
      if (securityPolicy) context.set("Content-Security-Policy", securityPolicy);
      return content;
    },

    async saveExport(context) {
      const { format, lang } = exportRequestOf(context);
      const { saveExport } = await import("../exports/export.ts");
      return { path: await saveExport(holderOf(context), canvasOf(context), format, lang) };
    },

    library: async (context) => libraryOf(await unlockedBy(context)),

    async project(context) {
      const workspace = await unlockedBy(context);
      const state = digest(stateOfShelf(workspace));
      return {
        state,
        project: state === context.query.state ? undefined : await projectOf(workspace),
      };
    },

    async search(context) {
      const workspace = await unlockedBy(context);
      const { query } = parseOrRefuse(searchRequestSchema, context.query);
      const { searchWorkspace } = await import("../search/search.ts");
      return searchWorkspace(workspace, "forUser", query, MATCHES_ON_PAGE);
    },

    ...recordHandlers(unlockedBy),
    ...switchHandlers(unlockedBy),
    ...pastChatHandlers(unlockedBy),
  };

  const router = new Router();
  for (const [name, { method, path }] of Object.entries(ROUTES)) {
    router.register(path, [method], async (context) => {
      const body = await handlers[name as keyof typeof ROUTES](context as RouterContext);
      if (body !== undefined) context.body = body;
    });
  }
  return router;
}

function exportRequestOf({ query, params }: RouterContext): z.infer<typeof exportRequestSchema> {
  return parseOrRefuse(exportRequestSchema, { ...query, ...params });
}

function markShownClaim(canvas: Canvas, claimId: string, mark: Mark | null): Edit {
  return (session, stamp) => {
    const views = viewsOf(canvas, session);
    const claim = views.forUser.lookup.claims.get(views.claimIdOf(claimId) ?? claimId);
    if (!claim || claim.home)
      throw new CanvasError("not_found", `This canvas shows no claim "${claimId}".`);
    return (claim.mark ?? null) === mark ? session : markClaim(claim, mark)(session, stamp);
  };
}
