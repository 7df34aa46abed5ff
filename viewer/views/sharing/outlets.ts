// The three ways by which an export leaves the page.
import type { ExportFormat } from "../../../protocol/base/vocabulary.ts";
import { ROUTES } from "../../../protocol/wire/routes.ts";
import { ask, send } from "../../connection/api.ts";
import { language as lang, t } from "../../messages/index.ts";

export interface Outcome {
  message: string;
  /** Shown selected, for a pane that has no clipboard. */
  text?: string;
  failed?: boolean;
}

const DOWNLOAD_START_MS = 60_000;

async function copy(id: string, format: ExportFormat): Promise<Outcome> {
  const text = await (await send(ROUTES.export, { id, format, lang })).text();
  try {
    await navigator.clipboard.writeText(text);
    return { message: t.copied };
  } catch {
    return { message: t.copyByHand, text };
  }
}

/** Fetched here, because a plain link would fail without a word to the page. */
async function download(id: string, format: ExportFormat): Promise<Outcome> {
  const response = await send(ROUTES.export, { id, format, lang });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: fileNameOf(response) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
  return { message: t.sharing.downloading };
}

async function save(id: string, format: ExportFormat): Promise<Outcome> {
  return { message: t.savedTo, text: (await ask(ROUTES.saveExport, { id, format, lang })).path };
}

/** The server's names hold no sign that would need quoting. */
function fileNameOf({ headers }: Response): string {
  const [, name = ""] =
    /.*filename(?:\*=UTF-8''|="?)([^";]+)/.exec(headers.get("Content-Disposition") ?? "") ?? [];
  return decodeURIComponent(name);
}

export const OUTLETS = { copy, download, save };
