<!-- Names a canvas and a day, and leads to the place if the page may know the way. -->
<script lang="ts">
  import { linkToCanvasAt } from "../../connection/address.ts";
  import { dayAt } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import { goalNamed } from "../../reader/place.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import type { Whereabouts } from "./crossings.ts";

  const { where, tabindex }: { where: Whereabouts; tabindex?: number } = $props();
  const reader = getReader();
  const title = $derived(where.canvasTitle || t.untitled);
  const day = $derived(dayAt(where.at));

  function onclick(event: MouseEvent): void {
    event.stopPropagation();
    if (where.canvasId !== reader.graph.id || where.claimId === undefined) return;
    event.preventDefault();
    reader.showOnMap({ kind: "claim", id: where.claimId });
  }
</script>

{#snippet name()}<i data-icon="library"></i><bdi class="one-line">
    <MarkedText text={title} />
  </bdi>{/snippet}

<span class="place">
  {#if reader.live && where.canvasId}
    <a
      href={linkToCanvasAt(where.canvasId, goalNamed(where))}
      title={t.elsewhere.open(title)}
      draggable="false"
      {tabindex}
      {onclick}
    >
      {@render name()}
    </a>
  {:else}<span>{@render name()}</span>{/if}
  {#if day}<time datetime={where.at}>{day}</time>{/if}
</span>

<style>
  .place {
    display: flex;
    gap: 6px;
    align-items: baseline;
    min-width: 0;
    color: var(--muted);
    font-size: var(--small, 12px);
  }
  a,
  .place > span {
    display: flex;
    gap: 4px;
    align-items: baseline;
    min-width: 0;
    line-height: 24px;
  }
  a {
    color: var(--accent);
    font-weight: 500;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  i {
    align-self: center;
    width: 12px;
    height: 12px;
  }
  time {
    flex: none;
  }
</style>
