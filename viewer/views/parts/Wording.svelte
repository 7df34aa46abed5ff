<!-- A claim's words. What stands in backticks is code, and all other markup is text. -->
<script lang="ts">
  import MarkedText from "./MarkedText.svelte";

  const { text }: { text: string } = $props();
  /** Splitting by it gives prose, backticks and code, in turn. */
  const CODE = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/;
</script>

{#each text.split(CODE) as part, index (index)}{#if index % 3 === 0}<MarkedText
      text={part}
    />{:else if index % 3 === 2}<code><MarkedText text={part} /></code>{/if}{/each}

<style>
  code {
    padding: 0 2px;
    border-radius: 4px;
    background: var(--wash);
    font-family: var(--mono);
    font-size: var(--small, 12px);
    line-height: 1;
  }
</style>
