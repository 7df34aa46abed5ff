<!-- The nodes as an ARIA tree: one tab stop, arrow keys, and focus that survives updates. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { steadyList } from "../../reader/trailing.svelte.ts";
  import { reaches, withAncestors } from "./drawn.ts";
  import { actionFor, focusMap } from "./keyboard.ts";
  import type { MapPlace } from "./map-place.svelte.ts";
  import MapEdges from "./MapEdges.svelte";
  import MapNodeView from "./MapNodeView.svelte";
  import { nodeIdOf, selectionOf, type MapNode } from "./nodes.ts";

  interface Props {
    place: MapPlace;
    /** The topic that a claim is being dragged over. */
    dropTopicId?: string;
  }

  const { place, dropTopicId }: Props = $props();
  const { map, placement, camera } = untrack(() => place);
  /** Nodes are drawn a band at a time, so that most moves draw and measure nothing. */
  const BAND_PX = 500;
  const reader = getReader();
  let tree: HTMLElement | undefined;
  let last: { nodes: MapNode[]; index: number } = { nodes: [], index: 0 };

  /** If the active node has gone, the nearest surviving one above it takes over. */
  const active = $derived.by(() => {
    const { nodes, nodesById, activeId = "" } = map;
    const above = (): MapNode | undefined =>
      last.nodes.findLast(({ id }, index) => index <= last.index && nodesById.has(id));
    const node = nodesById.get(activeId) ?? nodesById.get(above()?.id ?? "") ?? nodes[0];
    last = { nodes, index: nodes.indexOf(node) };
    return node;
  });
  const selectedId = $derived(reader.selection && nodeIdOf(reader.graph, reader.selection));
  const litIds = $derived(map.connections.map((connection) => nodeIdOf(reader.graph, connection)));

  const top = $derived((Math.floor(camera.sight.top / BAND_PX) - 1) * BAND_PX);
  const bottom = $derived((Math.ceil(camera.sight.bottom / BAND_PX) + 1) * BAND_PX);
  /** What the view may be sent to is drawn as well, so that its size is known by then. */
  const drawn = steadyList(() => {
    if (!placement.isLarge) return map.nodes;
    const [near, { boxes }, focused] = [{ top, bottom }, placement.placed, active];
    const { lastTurn } = reader.graph;
    return withAncestors(
      map.nodes,
      (node) =>
        node === focused ||
        reaches(near, boxes.get(node.id)) ||
        (node.kind === "claim" && node.claim.lastTurn === lastTurn),
    );
  });

  function goTo(node: MapNode | undefined): void {
    if (!node) return;
    map.activeId = node.id;
    reader.select(selectionOf(node));
    place.keepInSight(node.id);
    if (node.kind !== "quote" || reader.view === "map") void focusMap();
  }

  function activate(node: MapNode): void {
    goTo(node);
    map.activate(node);
  }

  function openMenu(node: MapNode): void {
    const subject = reader.selection ?? selectionOf(node);
    if (subject && document.activeElement) reader.mending.open(subject, document.activeElement);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event.key, active, { map, camera, reader, goTo, activate, openMenu });
    if (!action) return;
    event.preventDefault();
    reader.mapHold.take();
    action();
  }

  /** A node that only stands in for the active one gives the focus back when that returns. */
  function onfocus(node: MapNode): void {
    if (node !== active) map.activeId = node.id;
  }

  // The browser drops focus from an element that is removed or moved.
  $effect.pre(() => {
    void map.nodes;
    if (!tree?.contains(document.activeElement)) return;
    void tick().then(() => {
      if (document.activeElement?.matches("body, [role=treeitem]")) void focusMap();
    });
  });

  $effect(() => {
    const target = reader.soughtNode;
    if (!target) return;
    untrack(() => {
      reader.soughtNode = undefined;
      const nodeId = map.uncover(target);
      goTo(map.nodesById.get(nodeId));
    });
  });
</script>

<MapEdges {map} {placement} drawn={drawn()} />
<div bind:this={tree} id="map-tree" role="tree" aria-label={t.views.map} tabindex="-1" {onkeydown}>
  {#each drawn() as node (node.id)}
    <MapNodeView
      {node}
      {map}
      {placement}
      isActive={node === active}
      isSelected={node.id === selectedId}
      isLit={litIds.includes(node.id) ||
        (node.kind === "topic" && node.branch.topic.id === dropTopicId)}
      onactivate={() => activate(node)}
      onfocus={() => onfocus(node)}
    />
  {/each}
</div>
