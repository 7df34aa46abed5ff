<script lang="ts">
  import type { ComponentProps } from "svelte";
  import CrossingList from "./CrossingList.svelte";
  import { crossingsOf } from "./crossings.ts";
  import ClaimDetails from "./ClaimDetails.svelte";
  import ClaimLabel from "./ClaimLabel.svelte";
  import Quote from "./Quote.svelte";
  import { keyOfQuote, unfoldedQuotes } from "../../reader/quotes.ts";
  import { t } from "../../messages/index.ts";
  import FoldedText from "../../reader/FoldedText.svelte";
  import { getReader } from "../../reader/reader.svelte.ts";

  const label: ComponentProps<typeof ClaimLabel> = $props();
  const { claim } = $derived(label);
  const reader = getReader();
  const crossings = $derived(crossingsOf(reader.trailingGraph, claim, reader.revivedBy(claim)));
  let isOpen = $state(false);
  let showsOlder = $state(false);

  function toggle(): void {
    isOpen = !isOpen;
    if (isOpen) reader.select({ kind: "claim", id: claim.id });
    else if (reader.selection?.id === claim.id) reader.select(undefined);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "x") reader.mending.mendStatus(claim, reader.graph);
    if (key === "e") reader.mending.open({ kind: "claim", id: claim.id }, event.currentTarget);
  }
</script>

<button class="row" aria-expanded={isOpen} onclick={toggle} {onkeydown}>
  <ClaimLabel {...label} isUnfolded={isOpen} />
</button>
{#if crossings.length > 0 && (isOpen || !label.plain)}<CrossingList
    {crossings}
    isUnfolded={isOpen}
  />{/if}
{#if isOpen}
  {const { quotes, older } = $derived(unfoldedQuotes(reader.trailingGraph, claim, showsOlder))}
  {const namesUser = $derived(quotes.some(({ voice }) => voice === "assistant"))}
  <div class="details">
    {#each quotes as evidence (keyOfQuote(evidence))}
      {#if reader.canShow(evidence)}
        <button
          class={["quote", evidence.voice]}
          onclick={() => reader.showInTurn(evidence, claim.id)}
        >
          <Quote {evidence} {namesUser} />
        </button>
      {:else}
        <p class={["quote", evidence.voice]}><Quote {evidence} /></p>
      {/if}
    {/each}
    {#if older > 0}
      <button class="link" onclick={() => (showsOlder = true)}>{t.older(older)}</button>
    {/if}
    <ClaimDetails {claim}>
      {#if claim.mark !== "hidden"}
        <button class="chip" onclick={() => reader.showOnMap({ kind: "claim", id: claim.id })}>
          <i data-icon="map"></i>{t.showOnMap}
        </button>
      {/if}
    </ClaimDetails>
  </div>
{:else if claim.earlierWordings.length > 0}
  <FoldedText text={claim.earlierWordings.join("\n")} onfound={() => (isOpen = true)} />
{/if}

<style>
  .row {
    display: block;
    width: calc(100% + 8px);
    margin: 0 -4px;
    padding: 3px 4px;
    border-radius: 6px;
    outline-offset: -2px;
  }
  .row:hover {
    background: var(--hover);
  }
  .details {
    display: grid;
    gap: 4px;
    margin: 2px 0 10px 20px;
  }
  .quote {
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--highlight);
  }
  .assistant {
    border: 1px dashed var(--assistant-line);
    background: none;
  }
</style>
