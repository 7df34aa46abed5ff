// What a fork or a second import repeats is listed once.
import { compare } from "../../protocol/base/text.ts";
import { chooseCopies } from "../project/twins.ts";
import type { Scored } from "./score.ts";

/** Enough of a long message to tell it from another that was said at the same instant. */
const TELLING_CHARACTERS = 200;

/** Returns, for any passage, the copy among `hits` that stands for it, or else the passage itself. */
export function twinChooser(hits: Scored[]): (hit: Scored) => Scored {
  const canvases = new Set(hits.map(({ canvas }) => canvas));
  let chosen: Map<string | undefined, Scored> | undefined;
  return (hit) => {
    // A copy is always another canvas's.
    if (canvases.size === 1 && canvases.has(hit.canvas)) return hit;
    chosen ??= chooseCopies(hits, keyOf, (copy, known) => precedence(copy, known) > 0);
    const key = keyOf(hit);
    const twin = key === undefined ? undefined : chosen.get(key);
    return twin && twin.canvas !== hit.canvas ? twin : hit;
  };
}

function keyOf({ passage: { found, twin = found.at } }: Scored): string | undefined {
  if (found.kind === "canvas" || !twin) return undefined;
  if (found.kind === "claim") return twin;
  return `${found.kind} ${twin} ${found.text.length} ${found.text.slice(0, TELLING_CHARACTERS)}`;
}

/** The copy in the project, that can be read, and that changed last. Then one canvas's, so that they stay together. */
function precedence(one: Scored, other: Scored): number {
  const isShown = ({ passage: { found } }: Scored): boolean =>
    !("picked" in found) || found.picked || found.awaiting;
  return (
    Number(other.canvas.isLeftOut) - Number(one.canvas.isLeftOut) ||
    Number(isShown(one)) - Number(isShown(other)) ||
    compare(one.passage.changedAt ?? "", other.passage.changedAt ?? "") ||
    compare(other.canvas.canvasId, one.canvas.canvasId)
  );
}

/** The other copies of the claims among `hits`, from `all`, which comes canvas by canvas. One may have been reworded since, and so be no hit itself. */
export function copiesOf(hits: Scored[], all: Scored[]): Scored[] {
  if (hits.length === 0 || all[0]?.canvas === all.at(-1)?.canvas) return [];
  const twins = new Set(hits.flatMap(({ passage }) => passage.twin ?? []));
  const known = new Set(hits);
  return all.filter((each) => twins.has(each.passage.twin ?? "") && !known.has(each));
}
