<!-- The surface that pans and zooms. -->
<script lang="ts">
  import { untrack } from "svelte";
  import CarriedClaim from "./CarriedClaim.svelte";
  import { ClaimDrag } from "./claim-drag.svelte.ts";
  import { t } from "../../messages/index.ts";
  import { afterFrames } from "../../reader/trailing.svelte.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { focusMap } from "./keyboard.ts";
  import type { MapPlace } from "./map-place.svelte.ts";
  import MapRail from "./MapRail.svelte";
  import MapTree from "./MapTree.svelte";
  import { SCROLL_ROOM_PX, scrollAsPan } from "./camera.svelte.ts";

  const { place }: { place: MapPlace } = $props();
  const { map, placement, camera } = untrack(() => place);
  const reader = getReader();
  const drag = untrack(() => new ClaimDrag(map, camera, reader));
  const dropTopicId = $derived(drag.carried?.over?.id);
  const changeCount = $derived(reader.mapHold.waiting.count);
  const isPlaced = $derived(placement.placed.boxes.size > 0);

  // The first picture is painted in place. Only later ones glide.
  $effect(() => {
    if (isPlaced) afterFrames(2, () => (place.isSettled = true));
  });

  function resize({ width, height }: DOMRectReadOnly): void {
    placement.viewport = { width, height };
  }

  function clearFilters(): void {
    map.clearFilters();
    void focusMap();
  }

  function goToNews(): void {
    place.goToNews();
    void focusMap();
  }

  /** The map must not move between a press and its release, or the click is lost. */
  const holdStill = (): void => place.holdStill();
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
      class={["world", { glides: camera.glides, settled: place.isSettled }]}
      style:transform="translate({camera.transform.x}px, {camera.transform.y}px) scale({camera
        .transform.k})"
    >
      {#if placement.viewport.width > 0}<MapTree {place} {dropTopicId} />{/if}
    </div>
  </div>
  <div class="fade"></div>
  <div class="fade"></div>
  <MapRail {place} />
  {#if drag.carried}<CarriedClaim {...drag.carried} />{/if}
  {#if map.filterCount > 0 && map.nodes.length === 1}
    <button class="floating button" onclick={clearFilters}>
      {t.noMatch}
      {t.clearFilter}
    </button>
  {:else if changeCount > 0}
    <button class="floating button" title={t.place.waiting(changeCount)} onclick={goToNews}>
      {t.toChanged}<b aria-hidden="true">{changeCount}</b>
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
  }
  /* Nodes fade at the edges, which shows that there is more. A mask would redraw them all each frame. */
  .fade {
    position: absolute;
    inset: 0 0 auto;
    height: 11px;
    background: linear-gradient(var(--page), transparent);
    pointer-events: none;
  }
  .fade + .fade {
    inset: auto 0 0;
    background: linear-gradient(transparent, var(--page));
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
  b {
    margin-inline: 2px -6px;
    padding: 0 6px;
    border-radius: 9px;
    background: var(--card);
    color: var(--ink);
    line-height: 17px;
  }
  .glides {
    transition: transform var(--motion);
  }
</style>
