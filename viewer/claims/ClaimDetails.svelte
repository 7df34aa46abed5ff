<!-- A claim's relations and history in words, and what the user can do with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Claim } from "../../protocol/graph/types.ts";
  import { connectionsOf } from "../../protocol/words.ts";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import Quote from "./Quote.svelte";

  const { claim, children }: { claim: Claim; children?: Snippet } = $props();
  const reader = getReader();
  const { statusEvidence, mark } = $derived(claim);
</script>

<ul>
  {#each connectionsOf(reader.graph, claim, t) as connection, index (index)}
    <li>
      <span class="muted">{connection.phrase}</span>
      <button dir="auto" onclick={() => reader.showOnMap(connection)}>{connection.text}</button>
    </li>
  {/each}
  {#each claim.earlierWordings as wording (wording)}
    <li><span class="muted">{t.earlierWording}</span><s dir="auto">{wording}</s></li>
  {/each}
  {#if statusEvidence}
    {const evidence = $derived({ ...statusEvidence, voice: "user" as const })}
    <li>
      <span class="muted">{t.status[claim.status]}</span>
      <button onclick={() => reader.showInTurn(evidence)}>
        <Quote {evidence} />
      </button>
    </li>
  {/if}
</ul>
<div>
  {#if reader.editable}
    <button class="chip" onclick={() => reader.toggleMark(claim, "pinned")}>
      <i data-icon="pinned"></i>{mark === "pinned" ? t.unpin : t.pin}
    </button>
    <button class="chip" onclick={() => reader.toggleMark(claim, "hidden")}>
      <i data-icon="hidden"></i>{mark === "hidden" ? t.unhide : t.hide}
    </button>
  {/if}
  {@render children?.()}
</div>
{#if reader.live?.unsaved.has(`claim ${claim.id}`)}<p class="problem" role="alert">
    {t.notSaved}
  </p>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 2px 10px;
    font-size: 12px;
  }
  li {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: baseline;
  }
  li button:hover {
    color: var(--accent);
  }
  s {
    color: var(--muted);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    margin-top: 6px;
  }
</style>
