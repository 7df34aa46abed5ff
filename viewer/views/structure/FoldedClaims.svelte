<script lang="ts">
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { wordingsOf } from "../../reader/quotes.ts";
  import FoldedText from "../../reader/FoldedText.svelte";
  import ClaimRow from "../claims/ClaimRow.svelte";

  const {
    claims,
    icon,
    label,
  }: { claims: Claim[]; icon: string; label: (count: number) => string } = $props();
  let isOpen = $state(false);
</script>

{#if claims.length > 0}
  <button class="muted" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    <i data-icon={icon}></i>{label(claims.length)}
  </button>
  {#if isOpen}
    <ul>
      {#each claims as claim (claim.id)}<li><ClaimRow {claim} countsSources /></li>{/each}
    </ul>
  {:else}
    <FoldedText text={claims.flatMap(wordingsOf).join("\n")} onfound={() => (isOpen = true)} />
  {/if}
{/if}

<style>
  button {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 24px;
  }
  button:hover {
    color: var(--accent);
  }
  ul {
    padding-left: 20px;
  }
</style>
