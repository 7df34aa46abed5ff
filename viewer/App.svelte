<script lang="ts">
  import { Graph } from "../protocol/graph/graph.ts";
  import { EMBEDDED_GRAPH_ID } from "../protocol/wire/routes.ts";
  import { ExportedCanvas } from "./connection/exported-canvas.svelte.ts";
  import { LiveCanvas } from "./connection/live-canvas.svelte.ts";
  import { t } from "./messages/index.ts";
  import { troubleOf } from "./messages/trouble.ts";
  import { address } from "./connection/address.ts";
  import CanvasPage from "./page/CanvasPage.svelte";
  import { passFocusOn } from "./reader/focus-heir.ts";
  import LibraryPage from "./views/library/LibraryPage.svelte";
  import Splash from "./views/parts/Splash.svelte";

  const embedded = document.getElementById(EMBEDDED_GRAPH_ID)?.textContent;
  const live = !embedded && address.canvasId ? new LiveCanvas(address.canvasId) : undefined;

  $effect(passFocusOn);
</script>

{#if embedded}
  <CanvasPage canvas={new ExportedCanvas(new Graph(JSON.parse(embedded)))} />
{:else if live?.isLoaded}
  <CanvasPage canvas={live} {live} />
{:else if live}
  <Splash {...live.failure ? troubleOf(live.failure) : t.loading} />
{:else if address.libraryKey}
  <LibraryPage key={address.libraryKey} />
{:else}
  <Splash {...t.noCanvas} />
{/if}
