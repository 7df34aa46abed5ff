<!-- What keeps the page from being current, and which of the reader's changes did not land. -->
<script lang="ts">
  import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
  import { causeOf, troubleOf, type Trouble } from "../messages/trouble.ts";
  import { t } from "../messages/index.ts";

  const { live }: { live: LiveCanvas } = $props();
  const trouble: Trouble | undefined = $derived.by(() => {
    if (live.status === "silent") return t.silent;
    return live.failure ? troubleOf(live.failure) : undefined;
  });
</script>

{#if trouble}
  <div role="alert">
    <p>{trouble.advice}</p>
    {#if trouble.needsReload}
      <button class="chip" onclick={() => location.reload()}>{t.reload}</button>
    {/if}
  </div>
{/if}
{#if live.unsaved.latest}
  <div role="alert">
    <p>{t.notSaved} {causeOf(live.unsaved.latest.error)}</p>
    {#if !trouble}<button class="chip" onclick={() => live.unsaved.retry()}>{t.retry}</button>{/if}
    <button
      class="button"
      aria-label={t.close}
      title={t.close}
      onclick={() => live.unsaved.clear()}
    >
      <i data-icon="close"></i>
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    padding: 6px 12px;
    background: var(--danger-wash);
    color: var(--danger);
    font-size: 12px;
  }
  p {
    flex: 1;
    min-width: 0;
  }
</style>
