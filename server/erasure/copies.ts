// The other files of the data folder that may hold what a canvas did.
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Canvas } from "../store/canvas.ts";
import { folded } from "./erased-text.ts";

/** A diagram or a file name may cut a text short, so its start is enough to give a copy away. */
const TELLING_LETTERS = 12;

/** Its backups, unfinished writes and saved exports: those that hold `text`, or with none, all. */
export async function copiesOf(
  { folder, id }: Canvas,
  text: string | undefined,
): Promise<string[]> {
  const pathsIn = async (path: string, isCopy: (name: string) => boolean): Promise<string[]> =>
    (await readdir(path, { withFileTypes: true }).catch(() => []))
      .filter((entry) => entry.isFile() && isCopy(entry.name))
      .map(({ name }) => join(path, name));
  const paths = [
    ...(await pathsIn(
      folder.sessions,
      (name) => name.startsWith(`${id}.json.`) && !name.includes(".lock"),
    )),
    ...(await pathsIn(join(folder.path, "state"), (name) => name.startsWith(`selection-${id}.`))),
    ...(await pathsIn(join(folder.path, "exports"), (name) => name.includes(`-${id.slice(0, 8)}`))),
  ];
  if (text === undefined) return paths;

  const wanted = lettersOf(text).slice(0, TELLING_LETTERS);
  const holding: string[] = [];
  for (const path of paths) {
    const content = `${basename(path)} ${await readFile(path, "utf8").catch(() => "")}`;
    if ([content, withoutMarkup(content)].some((each) => lettersOf(each).includes(wanted)))
      holding.push(path);
  }
  return holding;
}

/** An export escapes signs and breaks lines, so only letters and digits can be compared. */
function lettersOf(text: string): string {
  return folded(text.normalize()).replace(/[^\p{L}\p{N}]+/gu, "");
}

function withoutMarkup(content: string): string {
  return content
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/<\/?(?:tspan|br)[^>]*>|[&#]#?\w+;|\\[\\nrt]/gi, "");
}
