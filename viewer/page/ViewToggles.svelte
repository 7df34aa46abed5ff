<script lang="ts">
  import { t } from "../messages/index.ts";
  import { LEFT_TO_RIGHT, type Columns } from "./columns.svelte.ts";

  const { columns }: { columns: Columns } = $props();
</script>

<div class="view-bar" role="group" aria-label={t.viewsLabel}>
  {#each LEFT_TO_RIGHT as view (view)}
    {const isOpen = $derived(columns.open.includes(view))}
    <button
      class="button"
      aria-pressed={isOpen}
      title={isOpen ? t.foldView : t.unfoldView}
      disabled={isOpen && columns.open.length === 1}
      onclick={() => (isOpen ? columns.fold(view) : columns.unfold(view))}
    >
      {t.views[view]}
    </button>
  {/each}
</div>

<style>
  /* Open is the usual, so it does not take the accent. */
  button[aria-pressed="true"] {
    background: var(--wash);
    color: var(--ink);
  }
</style>
