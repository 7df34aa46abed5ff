<script lang="ts">
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { typeLabel } from "../../../protocol/graph/words.ts";
  import ClaimDetails from "../claims/ClaimDetails.svelte";
  import UnmappedReply from "../claims/UnmappedReply.svelte";
  import { crossingsOf } from "../claims/crossings.ts";
  import Wording from "../parts/Wording.svelte";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";

  const { claim }: { claim: Claim } = $props();
  const reader = getReader();
</script>

<section aria-label={t.selected}>
  <div>
    <p class="one-line">
      <span class="tag">{typeLabel(claim, t)}</span> <bdi><Wording text={claim.text} /></bdi>
    </p>
    <button class="button" aria-label={t.close} onclick={() => reader.select(undefined)}>
      <i data-icon="close"></i>
    </button>
  </div>
  <ClaimDetails {claim} crossings={crossingsOf(reader.graph, claim, reader.revivedBy(claim))}>
    <UnmappedReply {claim} />
    {#if reader.editable}<span class="muted">{t.pointing}</span>{/if}
  </ClaimDetails>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: min(max(32%, 132px), 100% - 42px);
    margin: 0 8px 8px;
    padding: 4px 12px 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    box-shadow: var(--lift);
  }
  /* However long the claim's history, what can be done with it stays in view. */
  section > :global(*) {
    flex: none;
  }
  section > :global(ul) {
    flex: 0 1 auto;
    overflow-y: auto;
  }
  section > :global(.actions) {
    margin: 0 -6px 0 0;
    padding: 6px 0 8px;
  }
  div {
    display: flex;
    align-items: center;
    margin-right: -8px;
  }
  p {
    flex: 1;
    font-weight: 600;
  }
</style>
