<script lang="ts">
  import { groupedTopics, lookup } from "../../protocol/graph/lookup.ts";
  import type { Claim } from "../../protocol/graph/types.ts";
  import { t } from "../messages/index.ts";
  import Advice from "../page/Advice.svelte";
  import { getReader } from "../reader/reader.svelte.ts";
  import { steadyLists } from "../reader/steady.ts";
  import TopicSection from "./TopicSection.svelte";
  import WhereWeStand from "./WhereWeStand.svelte";

  const NO_CLAIMS: Claim[] = [];
  const reader = getReader();
  const steady = steadyLists<Claim>();
  const topics = $derived(groupedTopics(reader.graph));
  const claimsByTopic = $derived(steady(lookup(reader.graph).claimsByTopic));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
<div tabindex="0">
  <WhereWeStand />
  {#if topics.length > 0}
    <h2>{t.topics}</h2>
    {#each topics as topic (topic.id)}
      <TopicSection {topic} claims={claimsByTopic.get(topic.id) ?? NO_CLAIMS} />
    {/each}
  {:else if !reader.isWide}
    <Advice {...reader.graph.turns.length > 0 ? t.nothingPicked : t.empty} />
  {/if}
</div>

<style>
  div {
    padding: 0 12px 20px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  h2 {
    margin-top: 16px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
    font-size: 14px;
    font-weight: 650;
  }
</style>
