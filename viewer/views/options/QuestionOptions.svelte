<!-- A question with its options, whose reasons go in a table if they share any. -->
<script lang="ts">
  import { comparisonOf, optionsOf } from "../../../protocol/graph/options.ts";
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import ClaimRow from "../claims/ClaimRow.svelte";
  import ComparisonTable from "./ComparisonTable.svelte";
  import { letterAt } from "../parts/symbols.ts";
  import ReasonList from "./ReasonList.svelte";

  interface Props {
    question: Claim;
    /** The decision whose reasons are already in view. */
    explained?: Claim;
  }

  const { question, explained }: Props = $props();
  const reader = getReader();
  const options = $derived(optionsOf(reader.trailingGraph, question));
  const comparison = $derived(comparisonOf(reader.trailingGraph, question));
  const isNearby = (claim: Claim): boolean => options.some(({ id }) => id === claim.id);
</script>

<ClaimRow claim={question} {isNearby} />
{#if options.length > 0}
  <div class="weighing">
    <ul>
      {#each options as option, index (option.id)}
        <li>
          <b class="muted">{comparison ? letterAt(index) : ""}</b>
          <div>
            <ClaimRow claim={option} compact {isNearby} />
            {#if !comparison && option.id !== explained?.id}
              <div class="reasons"><ReasonList claim={option} /></div>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
    {#if comparison}<ComparisonTable {question} {comparison} />{/if}
  </div>
{/if}

<style>
  .weighing {
    margin-bottom: 10px;
  }
  li {
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr);
  }
  b {
    padding-left: 3px;
    font-weight: 650;
    line-height: 24px;
    white-space: nowrap;
  }
  .reasons {
    margin-left: 20px;
  }
</style>
