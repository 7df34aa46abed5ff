<!-- All that an erasure will remove, what will still hold it, and the choice to remove that too. -->
<script lang="ts">
  import type { ErasureReport } from "../../../protocol/wire/sharing.ts";
  import { address } from "../../connection/address.ts";
  import { t } from "../../messages/index.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import PlaceList from "./PlaceList.svelte";

  interface Props {
    preview: ErasureReport;
    /** As first offered, since a word that is chosen no longer remains. */
    offered: NonNullable<ErasureReport["remaining"]>;
    chosenWords: string[];
    everywhere: boolean;
  }

  let { preview, offered, chosenWords = $bindable(), everywhere = $bindable() }: Props = $props();
  const SHOWN_AT_ONCE = 2;
  const words = t.erasing;
  const { contexts = [], places, paths, canvases, unnamedCanvases, otherPaths } = $derived(preview);
  // Only the library's key reaches beyond this canvas.
  const erasableRecords = $derived(address.libraryKey ? preview.records : []);
</script>

{#snippet files(list: string[])}
  <ul class="files">
    {#each list as path, index (index)}<li title={path}>
        <bdi>{path.split(/[\\/]/).at(-1)}</bdi>
      </li>{/each}
  </ul>
{/snippet}

{#if contexts.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
  <section aria-label={words.goes} tabindex="0">
    <PlaceList places={contexts} />
    {#if places > contexts.length}<p class="muted">{words.more(places - contexts.length)}</p>{/if}
  </section>
{/if}
{#if paths.length > 0}
  <p>{words.files(paths.length)}</p>
  {@render files(paths)}
{/if}
{#if offered.length > 0}
  <details open={offered.length <= SHOWN_AT_ONCE}>
    <summary>{words.remaining(offered.map(({ word }) => word))}</summary>
    {#each offered as { word, places: where } (word)}
      <label>
        <input type="checkbox" value={word} bind:group={chosenWords} />
        {words.alsoWord(word)}
      </label>
      <div class="under"><PlaceList places={where} stays={!chosenWords.includes(word)} /></div>
    {/each}
  </details>
{/if}
{#if preview.inLongerWords?.length}
  <details>
    <summary>{words.inLongerWords(preview.inLongerWords.length)}</summary>
    <div class="under"><PlaceList places={preview.inLongerWords} stays /></div>
  </details>
{/if}
{#if canvases.length + erasableRecords.length > 0}
  <label>
    <input type="checkbox" bind:checked={everywhere} />
    {words.alsoElsewhere(canvases.length, erasableRecords.length)}
  </label>
  <div class="under">
    {#each canvases as canvas (canvas.id)}
      <bdi><MarkedText text={canvas.title || t.untitled} /></bdi>
      <span class="muted">· {canvas.id.slice(0, 8)} · {words.placeCount(canvas.places)}</span>
      {@render files(canvas.paths)}
    {/each}
    {@render files(erasableRecords)}
    {#if everywhere && erasableRecords.length > 0}<p class="muted">{words.history}</p>{/if}
  </div>
{/if}
{#if preview.records.length > erasableRecords.length}
  <p>{words.staysInRecords}</p>
  {@render files(preview.records)}
{/if}
{#if unnamedCanvases > 0}<p>{words.unnamedCanvases(unnamedCanvases)}</p>{/if}
{#if otherPaths.length > 0}
  <p>{words.otherFiles}</p>
  {@render files(otherPaths)}
{/if}

<style>
  section {
    max-height: min(220px, 28vh);
    margin-top: 8px;
    padding: 6px 10px;
    overflow: auto;
    scrollbar-color: var(--unpicked) transparent;
    border-radius: 7px;
    background: var(--wash);
  }
  p,
  label,
  details {
    margin-top: 10px;
  }
  label {
    cursor: pointer;
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 24px;
  }
  input {
    flex: none;
    width: 16px;
    height: 16px;
    accent-color: var(--danger);
  }
  .under {
    padding-inline-start: 24px;
  }
  .files {
    color: var(--muted);
    font-size: 12px;
  }
</style>
