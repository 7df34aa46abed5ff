import { tick } from "svelte";
import type { Mark } from "../../../protocol/base/vocabulary.ts";
import type { Reader } from "../../reader/reader.svelte.ts";
import type { Camera } from "./camera.svelte.ts";
import type { MapState } from "./map-state.svelte.ts";
import type { MapNode } from "./nodes.ts";

export const ZOOM_STEP = 1.25;

/** Gives the focus to the map's one tab stop, once that is drawn. */
export async function focusMap(): Promise<void> {
  await tick();
  document.querySelector<HTMLElement>('#map-tree > [tabindex="0"]')?.focus({ preventScroll: true });
}

interface Tree {
  map: MapState;
  camera: Camera;
  reader: Reader;
  goTo: (node: MapNode | undefined) => void;
  activate: (node: MapNode) => void;
  openMenu: (node: MapNode) => void;
}

/** What `key` does on `node`, if anything: the ARIA tree's keys, then the map's own. */
export function actionFor(
  key: string,
  node: MapNode,
  { map, camera, reader, goTo, activate, openMenu }: Tree,
): (() => void) | undefined {
  const { nodes } = map;
  const index = nodes.indexOf(node);
  const claim = map.claimAt(node);
  const toggleMark = (mark: Mark): void => {
    if (claim) reader.toggleMark(claim, mark);
  };
  const actions: Record<string, () => void> = {
    arrowdown: () => goTo(nodes[index + 1]),
    arrowup: () => goTo(nodes[index - 1]),
    arrowright: () => (node.expanded === false ? activate(node) : goTo(node.children[0])),
    arrowleft: () => (node.expanded && node.parent ? activate(node) : goTo(node.parent)),
    home: () => goTo(nodes[0]),
    end: () => goTo(nodes.at(-1)),
    pageup: () => goTo(nodes.findLast(({ kind }, at) => kind === "topic" && at < index)),
    pagedown: () => goTo(nodes.find(({ kind }, at) => kind === "topic" && at > index)),
    enter: () => activate(node),
    " ": () => activate(node),
    m: () => map.showMore(node),
    d: () => map.toggleFallen(node),
    p: () => toggleMark("pinned"),
    h: () => toggleMark("hidden"),
    x: () => claim && reader.mending.mendStatus(claim, reader.graph),
    e: () => openMenu(node),
    "+": () => camera.zoomBy(ZOOM_STEP),
    "=": () => camera.zoomBy(ZOOM_STEP),
    "-": () => camera.zoomBy(1 / ZOOM_STEP),
    "0": () => camera.fit(),
  };
  return actions[key.toLowerCase()];
}
