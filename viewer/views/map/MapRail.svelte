<!-- The map's scrollbar, coloured by topic, and the name of a topic whose node is out of sight. -->
<script lang="ts">
  import { branchColour } from "../parts/symbols.ts";
  import { topicTitle } from "../../../protocol/graph/words.ts";
  import { t } from "../../messages/index.ts";
  import { regionAt, regionsOf, type Region } from "./bearings.ts";
  import { reaches } from "./drawn.ts";
  import type { MapPlace } from "./map-place.svelte.ts";

  const { place }: { place: MapPlace } = $props();
  const { map, placement, camera } = $derived(place);
  const SHORTEST_THUMB = 0.05;
  /** How far the view's top is taken to lie below its edge, where nodes fade. */
  const EDGE_PX = 30;
  /** More stripes than this are only noise. */
  const MOST_STRIPES = 24;
  /** In a lower view, the name would cover too much. */
  const NAMED_FROM_PX = 240;
  const { boxes, bounds } = $derived(placement.placed);
  const regions = $derived(regionsOf(map.nodes[0], boxes));
  const { sight } = $derived(camera);
  const seen = $derived(sight.bottom - sight.top);
  const within = (share: number): number => Math.min(Math.max(share, 0), 1);
  const progress = $derived(within((sight.top - bounds.y) / (bounds.height - seen)));
  const thumb = $derived(Math.max(seen / bounds.height, SHORTEST_THUMB));
  const here = $derived(regionAt(regions, sight.top + EDGE_PX));
  /** A topic that fills the view has no other way to say its name. */
  const isNameless = $derived(
    here && here.bottom > sight.top + seen / 2 && !reaches(sight, boxes.get(here.node.id)),
  );
  /** The pointer's place along the rail, from 0 to 1. */
  let pointed = $state<number>();
  /** During a drag: how far from the thumb's middle it was taken hold of. */
  let grip: number | undefined;

  const titleOf = ({ node }: Region): string => topicTitle(node.branch.topic, t);
  const colourOf = ({ node }: Region): string => branchColour(node.group);
  const percent = (y: number): string => `${(((y - bounds.y) / bounds.height) * 100).toFixed(1)}%`;
  const stripes = $derived(
    regions.length > MOST_STRIPES
      ? "var(--muted) 0 100%"
      : regions.map((region) => `${colourOf(region)} 0 ${percent(region.bottom)}`).join(),
  );
  /** Where the view's top is when the thumb's middle is at `share`. */
  const topAt = (share: number): number =>
    bounds.y + within((share - thumb / 2) / (1 - thumb)) * (bounds.height - seen);

  type RailEvent = PointerEvent & { currentTarget: HTMLElement };

  function shareOf({ clientY, currentTarget }: RailEvent): number {
    const { top, height } = currentTarget.getBoundingClientRect();
    return within((clientY - top) / height);
  }

  function onpointerdown(event: RailEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const offset = shareOf(event) - (progress * (1 - thumb) + thumb / 2);
    grip = Math.abs(offset) <= thumb / 2 ? offset : 0;
    onpointermove(event);
  }

  function onpointermove(event: RailEvent): void {
    pointed = shareOf(event);
    if (grip !== undefined)
      camera.scrollBy(0, (topAt(pointed - grip) - sight.top) * camera.transform.k);
  }
</script>

{#if seen > 0 && bounds.height > seen}
  {#if here && isNameless && placement.viewport.height >= NAMED_FROM_PX}
    <p class="map-label one-line here" dir="auto" style:color={colourOf(here)}>{titleOf(here)}</p>
  {/if}
  <!-- svelte-ignore a11y_interactive_supports_focus (the tree's keys move the view) -->
  <div
    class="rail"
    role="scrollbar"
    aria-label={t.way.position}
    aria-controls="map-tree"
    aria-valuenow={Math.round(progress * 100)}
    aria-valuetext={here && titleOf(here)}
    {onpointerdown}
    {onpointermove}
    onmousedown={(event) => event.preventDefault()}
    onlostpointercapture={() => (grip = undefined)}
    onpointerleave={() => (pointed = undefined)}
  >
    <span class="track" style:background="linear-gradient({stripes})"></span>
    <span class="thumb" style:top="{progress * (1 - thumb) * 100}%" style:height="{thumb * 100}%"
    ></span>
    {#if pointed !== undefined}
      {const region = $derived(regionAt(regions, topAt(pointed) + seen / 2))}
      {#if region}
        <p
          class="map-label one-line tip"
          style:top="{pointed * 100}%"
          style:color={colourOf(region)}
        >
          <bdi>{titleOf(region)}</bdi>
        </p>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .rail {
    position: absolute;
    inset: 10px 0 12px auto;
    width: 14px;
    cursor: pointer;
    touch-action: none;
    user-select: none;
  }
  span {
    position: absolute;
    border-radius: 4px;
  }
  .track {
    inset: 0 3px 0 auto;
    width: 3px;
    opacity: 0.25;
  }
  .thumb {
    right: 1px;
    width: 7px;
    background: var(--muted);
    opacity: 0.55;
  }
  .rail:hover span {
    opacity: 0.85;
  }
  p {
    width: max-content;
    max-width: 300px;
    padding: 3px 9px;
    font-size: 12px;
    font-weight: 600;
  }
  .here {
    top: 0;
    left: 14px;
    padding-block: 0;
  }
  .tip {
    right: 18px;
    translate: 0 -50%;
  }
</style>
