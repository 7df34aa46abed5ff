<script lang="ts">
  import { lookup } from "../../protocol/graph/lookup.ts";
  import Advice from "../page/Advice.svelte";
  import { getReader } from "../reader/reader.svelte.ts";
  import { adviceOnEmptyMap } from "../turns/catching-up.ts";
  import { Camera } from "./camera.svelte.ts";
  import { MapState } from "./map-state.svelte.ts";
  import MapSurface from "./MapSurface.svelte";
  import MapToolbar from "./MapToolbar.svelte";
  import { Placement } from "./placement.svelte.ts";
  import SelectedClaim from "./SelectedClaim.svelte";
  import SelectedTopic from "./SelectedTopic.svelte";

  const reader = getReader();
  const map = new MapState(reader);
  const placement = new Placement(map, () => map.activeId);
  const camera = new Camera(placement);
  const topic = $derived(
    reader.selection?.kind === "topic" && lookup(reader.graph).topics.get(reader.selection.id),
  );
</script>

{#if reader.graph.topics.length === 0}
  <Advice {...adviceOnEmptyMap(reader.graph)} />
{:else}
  <MapToolbar {map} {placement} {camera} />
  <MapSurface {map} {placement} {camera} />
  {#if map.selectedClaim}<SelectedClaim claim={map.selectedClaim} />
  {:else if topic && reader.editable}<SelectedTopic {topic} />{/if}
{/if}
