<script lang="ts">
  import { t } from "../messages/index.ts";
  import { VIEWS } from "../reader/place.ts";
  import { getReader } from "../reader/reader.svelte.ts";

  const reader = getReader();

  function moveByArrow({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    reader.view = VIEWS.at((VIEWS.indexOf(reader.view) + step) % VIEWS.length) ?? reader.view;
    document.getElementById(`tab-${reader.view}`)?.focus();
  }
</script>

<div role="tablist" aria-label={t.viewsLabel}>
  {#each VIEWS as view (view)}
    <button
      id="tab-{view}"
      role="tab"
      aria-selected={reader.view === view}
      aria-controls="view-{view}"
      tabindex={reader.view === view ? 0 : -1}
      onclick={() => (reader.view = view)}
      onkeydown={moveByArrow}
    >
      {t.views[view]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  button {
    flex: 1;
    height: 32px;
    color: var(--muted);
    font-weight: 550;
    text-align: center;
    outline-offset: -2px;
  }
  button:hover {
    color: var(--ink);
  }
  button[aria-selected="true"] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
</style>
