<!-- Offers an empty project its past conversations, and then says how to have them mapped. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { HOST_NAMES } from "../../../protocol/wire/past-chats.ts";
  import { t } from "../../messages/index.ts";
  import Card from "./Card.svelte";
  import { getProject } from "./context.ts";
  import type { Reading } from "./live-project.svelte.ts";
  import { PastChatOffer } from "./past-chats.svelte.ts";
  import PastChatList from "./PastChatList.svelte";

  const { reading }: { reading: Reading } = $props();
  const words = t.pastChats;
  const offer = new PastChatOffer(getProject());

  const { chats, problems, failure } = $derived(offer);
  const progress = $derived(
    offer.status?.importing ?? (offer.isImporting ? { done: 0, total: 0 } : undefined),
  );
  const unmapped = $derived(offer.status?.unmapped);
  const awaiting = $derived(
    unmapped?.turns && !progress ? words.unmapped(unmapped.turns, unmapped.conversations) : "",
  );
  const hosts = $derived(
    Object.entries(HOST_NAMES).flatMap(([format, name]): [string, number][] => {
      const count = chats.filter((chat) => chat.format === format).length;
      return count > 0 ? [[name, count]] : [];
    }),
  );

  $effect(() => {
    const latest = reading;
    untrack(() => void offer.follow(latest));
  });
</script>

{#if progress || chats.length > 0 || awaiting || problems.length > 0 || failure}
  <Card title={words.title}>
    {#snippet status()}
      <span aria-live="polite">
        {#if progress}{words.importing(progress.done, progress.total)}
        {:else if chats.length > 0}{words.offered(hosts)}
        {:else if awaiting}{awaiting} {words.say}{/if}
      </span>
    {/snippet}
    {#snippet action()}
      {#if chats.length > 0 && !progress}
        <button class="chip main" onclick={() => offer.bringIn()}>
          {words.bringIn(chats.length)}
        </button>
      {:else if failure?.of === "search"}
        <button class="chip" onclick={() => offer.searchAgain()}>{t.retry}</button>
      {/if}
    {/snippet}
    {#if progress}
      <progress aria-label={words.title} value={progress.done} max={progress.total || 1}></progress>
    {:else if chats.length > 0}
      <details>
        <summary class="muted">{words.list}</summary>
        <PastChatList {chats} />
      </details>
    {/if}
    {#if awaiting}
      {#if chats.length > 0}<p class="muted">{awaiting} {words.say}</p>{/if}
      <p class="sentence">{words.sentence}</p>
    {/if}
    {#if failure}
      <p class="problem" role="alert">
        {failure.of === "import" ? words.failed : words.unread}
        {failure.cause}
      </p>
    {/if}
    {#if problems.length > 0}
      <details>
        <summary class="problem">{words.skipped(problems.length)}</summary>
        <ul class="muted">
          {#each problems as problem, index (index)}<li>{problem}</li>{/each}
        </ul>
      </details>
    {/if}
  </Card>
{/if}

<style>
  progress {
    width: 100%;
    height: 4px;
    margin: 2px 0;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    appearance: none;
    background: var(--line);
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  progress::-moz-progress-bar {
    background: var(--accent);
  }
  summary {
    width: fit-content;
    line-height: 24px;
  }
  .sentence {
    justify-self: start;
    padding: 4px 10px;
    border-radius: 8px;
    background: var(--wash);
    user-select: all;
  }
  li {
    margin-bottom: 4px;
  }
</style>
