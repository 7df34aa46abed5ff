<!-- The surface that pans and zooms, and the rules for when the camera may move by itself. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Box } from "../../protocol/layout/boxes.ts";
  import CarriedClaim from "../mends/CarriedClaim.svelte";
  import { ClaimDrag } from "../mends/claim-drag.svelte.ts";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import { enclosing, type Camera } from "./camera.svelte.ts";
  import type { MapState } from "./map-state.svelte.ts";
  import MapEdges from "./MapEdges.svelte";
  import MapRail from "./MapRail.svelte";
  import MapTree from "./MapTree.svelte";
  import type { MapNode } from "./nodes.ts";
  import type { Placement } from "./placement.svelte.ts";
  import { SCROLL_ROOM_PX, scrollAsPan } from "./scroll-as-pan.ts";

  const { map, placement, camera }: { map: MapState; placement: Placement; camera: Camera } =
    $props();
  /** Long enough for new nodes to be measured and for the panel below to open. */
  const SETTLE_MS = 150;
  const reader = getReader();
  const drag = untrack(() => new ClaimDrag(map, camera, reader.mending));
  const dropTopicId = $derived(drag.carried?.over?.id);
  const turnAtLoad = reader.graph.lastTurn;
  let isSettled = $state(false);
  let seenTurn = $state(turnAtLoad);
  let keptInSight = $state.raw<{ id: string }>();

  const boxesOf = (nodes: MapNode[]): Box[] =>
    nodes.flatMap(({ id }) => placement.placed.boxes.get(id) ?? []);
  const isPlaced = $derived(placement.placed.boxes.size > 0);
  const changed = $derived(boxesOf(map.nodes.filter((node) => map.isChanged(node))));
  const isChangeInSight = $derived(changed.length === 0 || changed.some((box) => camera.sees(box)));

  $effect(() => {
    if (isChangeInSight && map.nodes.every(({ id }) => placement.placed.boxes.has(id)))
      seenTurn = reader.graph.lastTurn;
  });

  // A new layout or another set of claims is a new picture, wherever the reader had panned the old one.
  $effect.pre(() => {
    void [placement.isIndented, map.filterCount];
    camera.isHeld = false;
  });

  // A canvas opens at its root, and from then on follows the conversation.
  $effect.pre(() => {
    void placement.viewport;
    const focus = enclosing(
      reader.graph.lastTurn === turnAtLoad ? boxesOf([map.nodes[0]]) : changed,
    );
    if (isPlaced && !camera.isHeld) untrack(() => camera.frame(focus));
  });

  $effect(() => {
    if (isPlaced) setTimeout(() => (isSettled = true), SETTLE_MS);
  });

  $effect(() => {
    const node = keptInSight && map.nodes.find(({ id }) => id === keptInSight?.id);
    const box =
      node && enclosing(boxesOf(node.kind === "claim" ? [node, ...node.children] : [node]));
    void placement.viewport;
    if (box) untrack(() => camera.reveal(box));
  });

  function resize({ width, height }: DOMRectReadOnly): void {
    placement.viewport = { width, height };
  }

  function keepInSight(id: string): void {
    const request = (keptInSight = { id });
    camera.isHeld = true;
    setTimeout(() => {
      if (keptInSight === request) keptInSight = undefined;
    }, SETTLE_MS);
  }

  /** The map must not move between a press and its release, or the click is lost. */
  function holdStill(): void {
    keptInSight = undefined;
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (Escape does the same) -->
  <div
    class="viewport"
    bind:contentRect={null, resize}
    onclick={({ target }) =>
      !(target as Element).closest("[data-node-id]") && reader.select(undefined)}
    onpointerdowncapture={holdStill}
    style:--room="{SCROLL_ROOM_PX}px"
    {@attach camera.attach}
    {@attach drag.attach}
    {@attach scrollAsPan((dx, dy) => camera.panBy(dx, dy))}
  >
    <div
      class={["world", { glides: camera.glides, settled: isSettled }]}
      style:transform="translate({camera.transform.x}px, {camera.transform.y}px) scale({camera
        .transform.k})"
    >
      {#if placement.viewport.width > 0}
        <MapEdges {map} {placement} />
        <MapTree {map} {placement} {camera} {keepInSight} {dropTopicId} />
      {/if}
    </div>
  </div>
  <MapRail {map} {placement} {camera} />
  {#if drag.carried}<CarriedClaim {...drag.carried} />{/if}
  {#if map.filterCount > 0 && map.nodes.length === 1}
    <button class="floating button" onclick={() => map.clearFilters()}>
      {t.noMatch}
      {t.clearFilter}
    </button>
  {:else if !isChangeInSight && seenTurn !== reader.graph.lastTurn}
    <button class="floating button" onclick={() => camera.frame(enclosing(changed))}>
      {t.toChanged}
    </button>
  {/if}
</div>

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .viewport {
    position: absolute;
    inset: 0;
    overflow: hidden;
    cursor: grab;
    touch-action: none;
    /* Nodes fade at the edges, which shows that there is more beyond them. */
    mask: linear-gradient(transparent, var(--ink) 10px calc(100% - 12px), transparent);
  }
  .viewport:active {
    cursor: grabbing;
  }
  .viewport::before {
    display: block;
    width: calc(2 * var(--room));
    height: calc(2 * var(--room));
    content: "";
  }
  .world {
    position: absolute;
    top: var(--room);
    left: var(--room);
    transform-origin: 0 0;
  }
  .world:not(.settled) {
    --motion: 0s;
  }
  .glides {
    transition: transform var(--motion);
  }
</style>
