<script lang="ts">
  import type { NewsKind } from "../../../protocol/graph/news.ts";
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { dayAndTime } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import NewsGroup from "./NewsGroup.svelte";
  import IconButton from "../parts/IconButton.svelte";

  interface Props {
    groups: { kind: NewsKind; claims: Claim[] }[];
    since: number;
    ondismiss: () => void;
  }

  const { groups, since, ondismiss }: Props = $props();
  const reader = getReader();
  /** A narrow line has room for three counts, so the last stands for the rest. */
  const counts = $derived.by(() => {
    const named = reader.isWide || groups.length <= 3 ? groups : groups.slice(0, 2);
    const rest = groups.slice(named.length).flatMap(({ claims }) => claims).length;
    const parts = named.map(({ kind, claims }) => t.news.count(kind, claims.length));
    return (rest > 0 ? [...parts, t.news.more(rest)] : parts).join(" · ");
  });
  let isOpen = $state(false);

  function goTo({ id }: Claim): void {
    // In a narrow pane the list has the room that the map needs.
    isOpen = reader.isWide;
    if (reader.live) reader.live.replayedTurns = undefined;
    reader.showOnMap({ kind: "claim", id });
  }
</script>

<section aria-label={t.news.title}>
  <div class="line">
    <button
      class="summary"
      aria-expanded={isOpen}
      title={counts}
      onclick={() => (isOpen = !isOpen)}
    >
      <i data-icon="down"></i>
      <b>{t.news.title}</b>
      <span class="one-line">{counts}</span>
    </button>
    <IconButton icon="close" label={t.news.dismiss} onclick={ondismiss} />
  </div>
  {#if isOpen}
    <div class="list">
      {#each groups as group (group.kind)}<NewsGroup {...group} onchoose={goTo} />{/each}
      <p class="muted">{t.news.lastHere(dayAndTime.format(since))}</p>
    </div>
  {/if}
</section>

<style>
  section {
    grid-row: 2;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  :global(.wide) section {
    grid-column: 1 / 3;
  }
  .line {
    display: flex;
    align-items: center;
    padding-right: 4px;
    background: var(--accent-wash);
  }
  .summary {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-width: 0;
    height: 32px;
    padding-left: 12px;
    font-size: 12px;
    white-space: nowrap;
    outline-offset: -2px;
  }
  .summary i,
  b {
    flex: none;
    color: var(--accent);
    font-weight: 600;
  }
  [aria-expanded="false"] i {
    rotate: 180deg;
  }
  .list {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 8px 12px;
    max-height: 30vh;
    padding: 8px 6px;
    overflow-y: auto;
  }
  p {
    grid-column: 1 / -1;
    padding: 0 6px;
  }
</style>
