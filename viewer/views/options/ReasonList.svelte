<!-- What speaks for a claim, then what speaks against it. -->
<script lang="ts">
  import { reasonsOf } from "../../../protocol/graph/options.ts";
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import ReasonMark from "./ReasonMark.svelte";
  import ReasonText from "./ReasonText.svelte";

  const { claim }: { claim: Claim } = $props();
  const reader = getReader();
  const reasons = $derived(
    reasonsOf(reader.trailingGraph, claim).sort(
      (a, b) => Number(b.side === "for") - Number(a.side === "for"),
    ),
  );
</script>

{#if reasons.length > 0}
  <ul>
    {#each reasons as reason (`${reason.side} ${reason.claim.id}`)}
      <li><ReasonMark {reason} about={claim} /><span><ReasonText claim={reason.claim} /></span></li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    gap: 2px;
    margin-left: -3px;
    font-size: 12px;
    line-height: 16px;
  }
  span {
    padding: 4px 0 2px;
  }
</style>
