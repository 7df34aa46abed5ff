<script lang="ts">
  import { flushSync } from "svelte";
  import { filterStatusesOf, filterTypesOf } from "../../../protocol/layout/bound.ts";
  import { CLAIM_STATUSES, CLAIM_TYPES } from "../../../protocol/base/vocabulary.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { toggle } from "../../../protocol/base/collections.ts";
  import { ZOOM_STEP } from "./keyboard.ts";
  import type { MapPlace } from "./map-place.svelte.ts";
  import TopicsButton from "./TopicsButton.svelte";
  import IconButton from "../parts/IconButton.svelte";

  const { place }: { place: MapPlace } = $props();
  const { map, camera } = $derived(place);
  const reader = getReader();
  let showsChips = $state(false);
  let showsTopics = $state(false);
  const buttons = $state<Partial<Record<"filter" | "fewer" | "all", HTMLElement>>>({});

  // Only chips that would find something, and those that are on.
  const { claims } = $derived(reader.graph);
  const types = $derived(
    CLAIM_TYPES.filter(
      (type) => map.types.has(type) || claims.some((claim) => filterTypesOf(claim).includes(type)),
    ),
  );
  const statuses = $derived(
    [...CLAIM_STATUSES, "hidden" as const].filter(
      (status) =>
        map.statuses.has(status) ||
        claims.some((claim) => filterStatusesOf(claim).includes(status)),
    ),
  );
  const leftOut = $derived(
    map.bounded.branches.reduce((sum, { more }) => sum + more, map.bounded.moreClaims),
  );
  const isBeyondBound = $derived(map.showAll || map.expandedTopicIds.size > 0);

  function toggleChips(): void {
    [showsChips, showsTopics] = [showsTopics || !showsChips, false];
  }

  /** Each of these three buttons goes when it is pressed, and hands the focus on. */
  function showAll(): void {
    flushSync(() => (map.showAll = true));
    buttons.fewer?.focus();
  }

  function showFewer(): void {
    map.showAll = false;
    map.expandedTopicIds.clear();
    flushSync(() => camera.reset());
    (buttons.all ?? buttons.filter)?.focus();
  }

  function clearFilters(): void {
    map.clearFilters();
    buttons.filter?.focus();
  }
</script>

<div class="view-bar">
  <button
    bind:this={buttons.filter}
    class="button"
    aria-expanded={showsChips && !showsTopics}
    onclick={toggleChips}
  >
    <i data-icon="filter"></i>{t.filter}{map.filterCount > 0 ? ` · ${map.filterCount}` : ""}
  </button>
  <TopicsButton {place} bind:isOpen={showsTopics} />
  {#if showsTopics}<small class="muted">
      {t.way.topicCount(reader.graph.topics.length)}
    </small>{:else}
    {#if isBeyondBound}
      <button bind:this={buttons.fewer} class="button" onclick={showFewer}>{t.showFewer}</button>
    {/if}
    {#if leftOut > 0 || map.bounded.moreTopics > 0}
      <button
        bind:this={buttons.all}
        class="button"
        title={t.moreClaims(leftOut)}
        onclick={showAll}
      >
        {t.showAll}
      </button>
    {/if}
    <span></span>
    <IconButton icon="minus" label={t.zoomOut} onclick={() => camera.zoomBy(1 / ZOOM_STEP)} />
    <button class="button scale" title={t.resetZoom} onclick={() => camera.reset()}>
      {Math.round(camera.transform.k * 100)}%
    </button>
    <IconButton icon="plus" label={t.zoomIn} onclick={() => camera.zoomBy(ZOOM_STEP)} />
    <IconButton icon="fit" label={t.fit} onclick={() => camera.fit()} />
  {/if}
</div>
{#if showsChips && !showsTopics}
  <div class="chips" role="group" aria-label={t.filter}>
    {#each types as type (type)}
      <button
        class="chip"
        aria-pressed={map.types.has(type)}
        onclick={() => toggle(map.types, type)}
      >
        <i data-icon={type}></i>{t.type[type]}
      </button>
    {/each}
    <hr />
    {#each statuses as status (status)}
      <button
        class="chip"
        aria-pressed={map.statuses.has(status)}
        onclick={() => toggle(map.statuses, status)}
      >
        {status === "hidden" ? t.marks.hidden : t.status[status]}
      </button>
    {/each}
    {#if map.filterCount > 0}<button class="link" onclick={clearFilters}>
        {t.clearFilter}
      </button>{/if}
  </div>
{/if}

<style>
  .view-bar {
    flex-wrap: wrap;
    gap: 0;
    min-height: 34px;
    padding: 4px 7px 0;
  }
  span {
    flex: 1;
  }
  small {
    margin-inline-start: 8px;
  }
  .scale {
    width: 44px;
    font-variant-numeric: tabular-nums;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 5px;
    padding: 4px 12px;
    overflow-y: auto;
  }
  hr {
    width: 100%;
    border: 0;
  }
</style>
