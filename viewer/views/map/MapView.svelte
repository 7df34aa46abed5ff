<script lang="ts">
  import Advice from "../parts/Advice.svelte";
  import { getReader, setReader } from "../../reader/reader.svelte.ts";
  import { adviceOnEmptyMap } from "../parts/catching-up.ts";
  import { heldReader } from "./held-reader.svelte.ts";
  import { MapPlace } from "./map-place.svelte.ts";
  import MapSurface from "./MapSurface.svelte";
  import MapToolbar from "./MapToolbar.svelte";
  import SelectedCard from "./SelectedCard.svelte";

  const reader = setReader(heldReader(getReader()));
  const place = new MapPlace(reader);
</script>

{#if reader.graph.topics.length === 0}
  <Advice {...adviceOnEmptyMap(reader.graph)} />
{:else}
  <MapToolbar {place} />
  <MapSurface {place} />
  <SelectedCard claim={place.map.selectedClaim} />
{/if}
