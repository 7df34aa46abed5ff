<script lang="ts">
  import { HOST_NAMES, type PastChat } from "../../../protocol/wire/past-chats.ts";
  import { dayAt } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import BoundedList from "./BoundedList.svelte";

  const { chats }: { chats: PastChat[] } = $props();
  const AT_FIRST = 8;
  // A fork may have its parent's title and time.
  const rows = $derived(chats.map((chat, index) => ({ ...chat, key: `past-chat-${index}` })));
</script>

<BoundedList name="past-chats" items={rows} atFirst={AT_FIRST} keyOf={({ key }) => key}>
  {#snippet row({ title, format, at })}
    <div class="chat">
      <span class="one-line" dir="auto" {title}>{title || t.untitled}</span>
      <span class="muted">{HOST_NAMES[format]} · <time datetime={at}>{dayAt(at)}</time></span>
    </div>
  {/snippet}
</BoundedList>

<style>
  .chat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 3px 0;
  }
</style>
