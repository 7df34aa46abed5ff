<script lang="ts">
  import type { Claim } from "../../protocol/graph/types.ts";
  import ClaimDetails from "../claims/ClaimDetails.svelte";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";

  const { claim }: { claim: Claim } = $props();
  const reader = getReader();
</script>

<section aria-label={t.selected}>
  <div>
    <p><span class="tag">{t.type[claim.type]}</span> <bdi>{claim.text}</bdi></p>
    <button class="button" aria-label={t.close} onclick={() => reader.select(undefined)}>
      <i data-icon="close"></i>
    </button>
  </div>
  {#if claim.author === "accepted"}<small class="by-assistant">{t.accepted}</small>{/if}
  <ClaimDetails {claim}>
    {#if reader.editable && reader.isWide}<span class="muted">{t.pointing}</span>{/if}
  </ClaimDetails>
  {#if reader.editable && !reader.isWide}<small class="muted hint">{t.pointing}</small>{/if}
</section>

<style>
  section {
    flex: none;
    max-height: max(32%, 104px);
    margin: 0 8px 8px;
    padding: 4px 12px 0;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    box-shadow: var(--lift);
  }
  /* However long the claim's history, what can be done with it stays in view. */
  section > :global(.actions) {
    position: sticky;
    bottom: 0;
    margin: 0 -6px 0 0;
    padding: 6px 0 8px;
    background: var(--card);
  }
  section :global(li button) {
    scroll-margin-bottom: 40px;
  }
  .hint {
    display: block;
    margin: -4px 0 6px;
  }
  div {
    display: flex;
    align-items: center;
    margin-right: -8px;
  }
  p {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
