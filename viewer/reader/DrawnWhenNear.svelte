<!-- A stretch of a long list. Until the reader nears it or finds words in it, its stand-in keeps its room. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { whenNearSight } from "./near-sight.ts";

  interface Props {
    isNeeded: boolean;
    likelyHeight: number;
    standIn: Snippet;
    children: Snippet;
  }
  const { isNeeded, likelyHeight, standIn, children }: Props = $props();
  let isDrawn = $state(false);
  let isSkipped = $state(false);
  const draw = (): void => void (isDrawn = true);

  $effect.pre(() => {
    if (!isDrawn && isNeeded) draw();
  });
</script>

<div
  class={{ waiting: !isDrawn, skipped: isSkipped }}
  oncontentvisibilityautostatechange={({ skipped }) => (isSkipped = skipped)}
  onbeforematch={draw}
  style:--likely="{likelyHeight}px"
  {@attach !isDrawn && whenNearSight(draw)}
>
  {#if isDrawn}{@render children()}{:else}{@render standIn()}{/if}
</div>

<style>
  div {
    content-visibility: auto;
    contain-intrinsic-height: auto var(--likely);
  }
  .waiting {
    display: grid;
    height: var(--likely);
  }
  /* Its height is a guess, so what lies below it would jump. */
  .waiting,
  .skipped {
    overflow-anchor: none;
  }
</style>
