<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { t } from "../../messages/index.ts";

  interface Props {
    title: string;
    items: Item[];
    keyOf: (item: Item) => string;
    row: Snippet<[Item]>;
  }

  const { title, items, keyOf, row }: Props = $props();
  /** Few enough that the open questions share the first screen with the decisions. */
  const AT_FIRST = 6;
  let isWhole = $state(false);
</script>

{#if items.length > 0}
  <h3>{title} <span>{items.length}</span></h3>
  <ul>
    {#each isWhole ? items : items.slice(0, AT_FIRST) as item (keyOf(item))}<li>
        {@render row(item)}
      </li>{/each}
  </ul>
  {#if items.length > AT_FIRST}
    <button class="link" aria-expanded={isWhole} onclick={() => (isWhole = !isWhole)}>
      {isWhole ? t.showLess : `${t.showAll} (+${items.length - AT_FIRST})`}
    </button>
  {/if}
{/if}

<style>
  h3 {
    margin: 12px 0 2px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 650;
  }
  span {
    margin-left: 2px;
    font-weight: 400;
  }
  button {
    margin-left: 20px;
  }
</style>
