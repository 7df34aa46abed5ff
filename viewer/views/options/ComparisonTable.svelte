<!-- Reasons by options. The list above it is the key to its letters. -->
<script lang="ts">
  import type { Comparison } from "../../../protocol/graph/options.ts";
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { stateLabel } from "../../../protocol/graph/words.ts";
  import { iconOf, letterAt } from "../parts/symbols.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import ReasonMark from "./ReasonMark.svelte";
  import ReasonText from "./ReasonText.svelte";

  const { question, comparison }: { question: Claim; comparison: Comparison } = $props();
  const COLUMN_PX = 26;
  const NARROWEST_REASON_PX = 130;
  const reader = getReader();
  const { options, rows } = $derived(comparison);
  let width = $state(0);
  /** Each reason takes a line of its own, above its marks. */
  const isStacked = $derived(width > 0 && width - options.length * COLUMN_PX < NARROWEST_REASON_PX);
</script>

<div bind:offsetWidth={width} style:--options={options.length} style:--column="{COLUMN_PX}px">
  <table class={{ stacked: isStacked }} aria-label={t.comparison(question.text)}>
    <thead>
      <tr>
        <th scope="col" class="corner">{t.reason}</th>
        {#each options as option, column (option.id)}
          {const name = $derived(`${option.text} (${stateLabel(reader.trailingGraph, option, t)})`)}
          <th scope="col" class={["option", { chosen: option.outcome === "chosen" }]} title={name}>
            {letterAt(column)}<i data-icon={iconOf(option)}></i>
            <span class="visually-hidden">{name}</span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { reason: claim, cells } (claim.id)}
        <tr>
          <th scope="row"><ReasonText {claim} /></th>
          {#each options as option, column (option.id)}
            {const reason = $derived(cells[column])}
            <td class={{ chosen: option.outcome === "chosen" }}>
              {#if reason}<ReasonMark {reason} about={option} />{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    margin-top: 4px;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 12px;
    line-height: 16px;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  th {
    padding: 4px 6px 4px 0;
    font-weight: 400;
    text-align: start;
  }
  thead th {
    color: var(--muted);
    vertical-align: bottom;
  }
  td,
  .option {
    width: var(--column);
    padding: 0;
    text-align: center;
  }
  .option {
    padding: 3px 0 4px;
    font-weight: 650;
  }
  .option i {
    display: block;
    margin: auto;
  }
  td:not(:has(*))::after {
    color: var(--unpicked);
    content: "·" / "";
    line-height: 24px;
  }
  .chosen {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .stacked tr {
    display: grid;
    grid-template-columns: repeat(var(--options), minmax(var(--column), 1fr));
  }
  .stacked :is(td, .option) {
    width: auto;
  }
  .stacked :is(.corner, [scope="row"]) {
    grid-column: 1 / -1;
    padding-bottom: 2px;
  }
  .stacked .corner {
    height: 0;
    padding: 0;
    overflow: hidden;
  }
</style>
