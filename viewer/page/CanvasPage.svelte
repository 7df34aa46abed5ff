<script lang="ts">
  import { untrack } from "svelte";
  import type { CanvasSource } from "../connection/exported-canvas.svelte.ts";
  import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
  import MapView from "../views/map/MapView.svelte";
  import MendMenu from "../views/mends/MendMenu.svelte";
  import MendNotice from "../views/mends/MendNotice.svelte";
  import { t } from "../messages/index.ts";
  import News from "../views/news/News.svelte";
  import { VIEWS } from "../reader/place.ts";
  import { Reader, setReader } from "../reader/reader.svelte.ts";
  import StructureView from "../views/structure/StructureView.svelte";
  import TurnCard from "../views/turns/TurnCard.svelte";
  import TurnsView from "../views/turns/TurnsView.svelte";
  import Banners from "./Banners.svelte";
  import ColumnEdge from "./ColumnEdge.svelte";
  import { Columns, LEFT_TO_RIGHT } from "./columns.svelte.ts";
  import Header from "./Header.svelte";
  import ReplayBar from "./ReplayBar.svelte";
  import ViewTabs from "./ViewTabs.svelte";

  const { canvas, live }: { canvas: CanvasSource; live?: LiveCanvas } = $props();
  const reader = setReader(untrack(() => new Reader(canvas, live)));
  const columns = new Columns(reader);
  let hasReplayBar = $state(false);

  /** While a narrow pane shows another view, the newest turn leaves its list to stay in sight. */
  const docked = $derived(
    reader.isWide || reader.view === "turns" ? undefined : reader.graph.turns.at(-1),
  );

  $effect(() => {
    document.documentElement.dataset.theme = canvas.theme;
  });
</script>

<svelte:head><title>{reader.graph.title || t.untitled} · Vibe Canvas</title></svelte:head>
<svelte:window onpagehide={() => reader.select(undefined)} />

<div class={["page", { wide: reader.isWide }]}>
  <Header {columns} bind:hasReplayBar />
  <main>
    <Banners />
    {#if reader.missingGoal}
      <p class="banner" role="alert">
        {t.place.missing}
        <button class="link" onclick={() => (reader.missingGoal = undefined)}>{t.close}</button>
      </p>
    {/if}
    {#if !reader.isWide}<ViewTabs />{/if}
    <div
      class={["views", { "map-alone": columns.open[0] === "map" }]}
      style:--columns={reader.isWide ? columns.template : "minmax(0, 1fr)"}
    >
      {#each reader.isWide ? LEFT_TO_RIGHT : VIEWS as view (view)}
        <!-- A view that is out of sight stays laid out, and so keeps its scroll position and measurements. -->
        <section
          id="view-{view}"
          class={view}
          role={reader.isWide ? undefined : "tabpanel"}
          aria-label={t.views[view]}
          inert={reader.isWide ? !columns.open.includes(view) : reader.view !== view}
          bind:offsetWidth={columns.measured[view]}
        >
          {#if view === "map"}<MapView />
          {:else if view === "structure"}<StructureView />
          {:else}<TurnsView dockedId={docked?.id} />{/if}
        </section>
        {#if reader.isWide && columns.hasEdge(view)}<ColumnEdge {columns} {view} />{/if}
      {/each}
      {#if live}<News {live} />{/if}
    </div>
    {#if docked}
      <section class="dock" aria-label={t.toNewest}>
        {#key docked.id}<TurnCard turn={docked} brief />{/key}
      </section>
    {/if}
    {#if live}
      <div class="foot">
        <MendNotice />
        {#if hasReplayBar && live.session.turns.length > 1}<ReplayBar {live} />{/if}
      </div>
      {#if reader.mending.menu}<MendMenu {live} {...reader.mending.menu} />{/if}
    {/if}
  </main>
</div>

<style>
  .page,
  main,
  .views > section {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .page {
    height: 100%;
  }
  main,
  .views {
    flex: 1;
  }
  .views {
    display: grid;
    grid-template: minmax(0, 1fr) / var(--columns);
    min-height: 0;
  }
  .views > section {
    grid-area: 1 / 1;
    contain: strict;
  }
  .views > [inert] {
    visibility: hidden;
  }
  .structure,
  .turns,
  .dock {
    background: var(--panel);
  }
  .foot {
    display: flex;
    flex-wrap: wrap;
  }
  .wide .views > .structure {
    grid-column: 2;
  }
  /* The news takes its room from the lists. A shorter map would centre itself anew. */
  .wide .views > .map {
    grid-area: 1 / 3 / 3;
  }
  .wide .map-alone > .map {
    grid-row: 1;
  }
  .wide .views.map-alone > :global(section:not([id])) {
    grid-column: 1 / -1;
  }
  /* Its column has no width, and laid out in none it would lose its place. */
  .wide .views > [inert] {
    width: 420px;
  }
</style>
