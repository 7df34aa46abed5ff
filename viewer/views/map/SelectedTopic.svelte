<script lang="ts">
  import type { Topic } from "../../../protocol/graph/graph.ts";
  import { topicTitle } from "../../../protocol/graph/words.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import TopicMends from "../mends/TopicMends.svelte";
  import { t } from "../../messages/index.ts";

  const { topic }: { topic: Topic } = $props();
</script>

<section aria-label={t.selected}>
  <p class="one-line" dir="auto"><MarkedText text={topicTitle(topic, t)} /></p>
  <TopicMends {topic} />
</section>

<style>
  section {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    align-self: start;
    max-width: calc(100% - 16px);
    min-height: 34px;
    margin: 0 8px 8px;
    padding: 0 4px 0 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    box-shadow: var(--lift);
  }
  p {
    font-weight: 600;
  }
</style>
