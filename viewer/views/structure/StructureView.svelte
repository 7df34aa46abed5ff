<script lang="ts">
  import { untrack } from "svelte";
  import { groupedTopics } from "../../../protocol/graph/graph.ts";
  import { t } from "../../messages/index.ts";
  import Advice from "../parts/Advice.svelte";
  import { ListPlace } from "../../reader/list-place.svelte.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { adviceOnEmptyMap } from "../parts/catching-up.ts";
  import TopicSection from "./TopicSection.svelte";
  import WhereWeStand from "./WhereWeStand.svelte";

  const reader = getReader();
  const place = new ListPlace("start", "button, p, h2, h3, table");
  const topics = $derived(groupedTopics(reader.trailingGraph));
  let seenTurn = $state(0);

  // A revision may take out the very row that the browser anchors to.
  $effect(() => {
    void reader.trailingGraph;
    untrack(() => place.restore());
  });

  $effect(() => {
    if (!place.isAway) seenTurn = Math.max(seenTurn, reader.graph.lastTurn);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
<div class="scroller" tabindex="0" {@attach place.attach}>
  <div>
    <WhereWeStand />
    {#if topics.length > 0}
      <h2>{t.topics}</h2>
      <div class="topics" style:--topics={topics.length}>
        {#each topics as topic (topic.id)}
          <TopicSection {topic} />
        {/each}
      </div>
    {:else if !reader.isWide}
      <Advice {...adviceOnEmptyMap(reader.trailingGraph)} />
    {/if}
  </div>
</div>
{#if place.isAway && reader.graph.lastTurn > seenTurn}
  <button class="floating button" onclick={() => place.goHome()}>{t.place.toStand}</button>
{/if}

<style>
  .scroller {
    padding: 0 12px 20px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  h2 {
    margin-top: 16px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  .topics {
    margin: 0 -4px;
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--topics) * 300px);
  }
</style>
