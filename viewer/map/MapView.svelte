<script lang="ts">
  import { t } from "../messages/index.ts";
  import Advice from "../page/Advice.svelte";
  import { getReader } from "../reader/reader.svelte.ts";
  import { Camera } from "./camera.svelte.ts";
  import { MapState } from "./map-state.svelte.ts";
  import MapSurface from "./MapSurface.svelte";
  import MapToolbar from "./MapToolbar.svelte";
  import { Placement } from "./placement.svelte.ts";
  import SelectedClaim from "./SelectedClaim.svelte";

  const reader = getReader();
  const map = new MapState(reader);
  const placement = new Placement(map, () => map.activeId);
  const camera = new Camera(placement);
</script>

{#if reader.graph.topics.length === 0}
  <Advice {...reader.graph.turns.length > 0 ? t.nothingPicked : t.empty} />
{:else}
  <MapToolbar {map} {camera} />
  <MapSurface {map} {placement} {camera} />
  {#if map.selectedClaim}<SelectedClaim claim={map.selectedClaim} />{/if}
{/if}
