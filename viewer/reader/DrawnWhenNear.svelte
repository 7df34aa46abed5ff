<!-- A stretch of a long list. Until the reader nears it or finds words in it, it only keeps its room. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import FoldedText from "./FoldedText.svelte";
  import { whenNearSight } from "./near-sight.ts";

  interface Props {
    isNeeded: boolean;
    likelyHeight: number;
    /** What the browser's find should reach meanwhile. */
    texts: () => string[];
    children: Snippet;
  }
  const { isNeeded, likelyHeight, texts, children }: Props = $props();
  let isDrawn = $state(false);
  const draw = (): void => void (isDrawn = true);

  $effect.pre(() => {
    if (!isDrawn && isNeeded) draw();
  });
</script>

<div
  class={{ drawn: isDrawn }}
  style:--likely="{likelyHeight}px"
  {@attach !isDrawn && whenNearSight(draw)}
>
  {#if isDrawn}{@render children()}
  {:else}<FoldedText text={texts().join("\n")} onfound={draw} />{/if}
</div>

<style>
  div {
    height: var(--likely);
  }
  .drawn {
    height: auto;
    content-visibility: auto;
    contain-intrinsic-height: auto var(--likely);
  }
</style>
