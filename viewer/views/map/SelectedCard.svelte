<script lang="ts">
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { topicTitle, typeLabel } from "../../../protocol/graph/words.ts";
  import ClaimDetails from "../claims/ClaimDetails.svelte";
  import UnmappedReply from "../claims/UnmappedReply.svelte";
  import { crossingsOf } from "../claims/crossings.ts";
  import TopicMends from "../mends/TopicMends.svelte";
  import IconButton from "../parts/IconButton.svelte";
  import MarkedText from "../parts/MarkedText.svelte";
  import Wording from "../parts/Wording.svelte";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";

  const { claim }: { claim?: Claim } = $props();
  const reader = getReader();
  const topic = $derived(
    reader.selection?.kind === "topic" && reader.graph.lookup.topics.get(reader.selection.id),
  );
</script>

{#if claim}
  <section class="tile claim" aria-label={t.selected}>
    <div>
      <p class="one-line">
        <span class="tag">{typeLabel(claim, t)}</span> <bdi><Wording text={claim.text} /></bdi>
      </p>
      <IconButton icon="close" label={t.close} onclick={() => reader.select(undefined)} />
    </div>
    <ClaimDetails {claim} crossings={crossingsOf(reader.graph, claim, reader.revivedBy(claim))}>
      <UnmappedReply {claim} />
      {#if reader.editable}<span class="muted">{t.pointing}</span>{/if}
    </ClaimDetails>
  </section>
{:else if topic && reader.editable}
  <section class="tile topic" aria-label={t.selected}>
    <p class="one-line" dir="auto"><MarkedText text={topicTitle(topic, t)} /></p>
    <TopicMends {topic} />
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    margin: 0 8px 8px;
  }
  .topic {
    gap: 6px;
    align-items: center;
    align-self: start;
    max-width: calc(100% - 16px);
    min-height: 34px;
    padding: 0 4px 0 12px;
  }
  .claim {
    flex-direction: column;
    max-height: min(max(32%, 132px), 100% - 42px);
    padding: 4px 12px 0;
  }
  /* However long the claim's history, what can be done with it stays in view. */
  .claim > :global(*) {
    flex: none;
  }
  .claim > :global(ul) {
    flex: 0 1 auto;
    overflow-y: auto;
  }
  .claim > :global(.actions) {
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
