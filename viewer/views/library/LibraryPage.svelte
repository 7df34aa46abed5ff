<!-- The project's page. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { CanvasError } from "../../../protocol/base/errors.ts";
  import { PROJECT_LISTS } from "../../../protocol/wire/project.ts";
  import { t } from "../../messages/index.ts";
  import { troubleOf, type Trouble } from "../../messages/trouble.ts";
  import Advice from "../parts/Advice.svelte";
  import Splash from "../parts/Splash.svelte";
  import TroubleBanner from "../parts/TroubleBanner.svelte";
  import { CanvasColours } from "./canvas-colours.ts";
  import ChangeNotice from "./ChangeNotice.svelte";
  import { Changes } from "./changes.svelte.ts";
  import { setProject } from "./context.ts";
  import { KeptPlace } from "./kept-place.ts";
  import { LiveProject } from "./live-project.svelte.ts";
  import ProjectHeader from "./ProjectHeader.svelte";
  import ProjectSections from "./ProjectSections.svelte";
  import { LibrarySearch } from "./search.svelte.ts";
  import SearchResults from "./SearchResults.svelte";

  const props: { key: string } = $props();
  const key = untrack(() => props.key);
  const search = new LibrarySearch(key);
  const live = new LiveProject(key, () => search.run());
  const place = new KeptPlace();
  const palette = new CanvasColours();

  const { reading } = $derived(live);
  const canvases = $derived(reading?.library.canvases ?? []);
  const colours = $derived(palette.among(canvases));
  const items = $derived(PROJECT_LISTS.flatMap((list) => reading?.project[list] ?? []));
  const pane = $derived((search.trouble ?? search.result) ? "results" : "project");
  const trouble: Trouble | undefined = $derived.by(() => {
    if (live.failure instanceof CanvasError)
      return reading ? { title: t.offline, advice: t.failure(live.failure) } : t.noCanvas;
    if (live.failure) return troubleOf(live.failure);
    return live.isSilent && reading ? t.silent : undefined;
  });

  setProject({
    key,
    refresh: () => live.refresh(),
    place,
    changes: new Changes(() => live.refresh()),
    itemAt: (ref) => items.find((item) => item.ref === ref),
    colourOf: (canvasId = "") => colours.get(canvasId) ?? "var(--unpicked)",
  });
  void live.follow();

  $effect.pre(() => {
    if (reading) document.documentElement.dataset.theme = reading.library.theme;
  });

  // The next search starts at its best match.
  $effect(() => {
    if (search.query === "") place.rewind("results");
  });
</script>

<svelte:head><title>{t.projectPage.title} · Vibe Canvas</title></svelte:head>
<!-- What it shows may have been erased while the reader was away. -->
<svelte:document onvisibilitychange={() => document.hidden || live.refresh()} />

{#if reading}
  <div class="page">
    <ProjectHeader
      status={live.status}
      search={canvases.length > 0 || search.query ? search : undefined}
      showsSections={canvases.length > 0 && pane === "project"}
    />
    {#if trouble}<TroubleBanner {...trouble} />{/if}
    {#key pane}
      <main class={pane} {@attach (main) => place.keep(pane, main)}>
        {#if search.trouble}<Advice {...search.trouble} />
        {:else if search.result}<SearchResults result={search.result} />
        {:else}<ProjectSections {reading} />{/if}
      </main>
    {/key}
    <ChangeNotice />
  </div>
{:else}
  <Splash {...trouble ?? t.loading} />
{/if}

<style>
  .page {
    --gutter: max(12px, 2vw, 50vw - 680px);

    display: flex;
    flex-direction: column;
    height: 100%;
  }
  main {
    flex: 1;
    padding: 0 var(--gutter) 24px;
    overflow-y: auto;
  }
  .results {
    padding: 16px max(12px, 50% - 360px) 24px;
  }
</style>
