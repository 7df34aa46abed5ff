<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import FirstFew from "../parts/FirstFew.svelte";

  interface Props {
    title: string;
    /** What the title means, if it does not say so itself. */
    note?: string;
    items: Item[];
    keyOf: (item: Item) => string;
    row: Snippet<[Item]>;
  }

  const { title, note, items, keyOf, row }: Props = $props();
  /** Few enough that the open questions share the first screen with the decisions. */
  const AT_FIRST = 6;
</script>

{#if items.length > 0}
  <h3>{title} <span class="muted">{items.length}{note ? ` · ${note}` : ""}</span></h3>
  <FirstFew {items} {keyOf} {row} atFirst={AT_FIRST} />
{/if}

<style>
  h3 {
    margin: 12px 0 2px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 650;
  }
</style>
