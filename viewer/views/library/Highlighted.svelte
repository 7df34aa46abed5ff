<script lang="ts">
  import type { Range } from "../../../protocol/facts/session.ts";

  const { text, ranges }: { text: string; ranges: Range[] } = $props();
  const isMarked = (at: number): boolean => ranges.some(([start, end]) => start <= at && at < end);
  const starts = $derived(
    [...new Set([0, ...ranges.flat()])]
      .filter((at) => at === 0 || isMarked(at) !== isMarked(at - 1))
      .sort((a, b) => a - b),
  );
</script>

{#each starts as start, index (start)}
  {const piece = $derived(text.slice(start, starts[index + 1]))}
  {#if isMarked(start)}<mark>{piece}</mark>{:else}{piece}{/if}
{/each}

<style>
  mark {
    border-radius: 3px;
    background: var(--highlight);
    color: inherit;
    font-weight: 600;
  }
</style>
