<!-- Beside a topic's title: whether the user merged another into it, and its menu. -->
<script lang="ts">
  import type { Topic } from "../../../protocol/graph/graph.ts";
  import { topicTitle } from "../../../protocol/graph/words.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import MendedMark from "./MendedMark.svelte";
  import MenuButton from "./MenuButton.svelte";

  const { topic }: { topic: Topic } = $props();
  const reader = getReader();
  const isMended = $derived(Boolean(reader.live?.mergesInto(topic.id).length));
</script>

{#if isMended}<MendedMark />{/if}
{#if reader.editable && (isMended || reader.graph.topics.length > 1)}
  <MenuButton
    subject={{ kind: "topic", id: topic.id }}
    name={t.mend.topicMenu(topicTitle(topic, t))}
  />
{/if}
