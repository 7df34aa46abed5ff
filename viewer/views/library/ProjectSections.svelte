<!-- What holds, the timeline and the canvases: side by side where there is room. -->
<script lang="ts">
  import { t } from "../../messages/index.ts";
  import Advice from "../parts/Advice.svelte";
  import CanvasList from "./CanvasList.svelte";
  import type { Reading } from "./live-project.svelte.ts";
  import PastChats from "./PastChats.svelte";
  import ProjectSwitch from "./ProjectSwitch.svelte";
  import Records from "./Records.svelte";
  import Timeline from "./Timeline.svelte";
  import WhatHolds from "./WhatHolds.svelte";

  const { reading }: { reading: Reading } = $props();
  const { project, library } = $derived(reading);
  const { failures } = $derived(project);
  const { sections } = t.projectPage;
</script>

{#if failures.length > 0}
  <div class="unreadable problem">
    <strong><i data-icon="shaken"></i> {t.projectPage.unreadable(failures.length)}</strong>
    <ul>
      {#each failures as failure, index (index)}<li>{t.failure(failure)}</li>{/each}
    </ul>
  </div>
{/if}
<div class="cards">
  <ProjectSwitch {reading} />
  <PastChats {reading} />
</div>
{#if library.canvases.length === 0}<Advice {...t.noCanvasYet} />
{:else}
  <div class="sections">
    <section class="holds" aria-labelledby="holds">
      <h2 id="holds" tabindex="-1">{sections.holds}</h2>
      <WhatHolds {project} />
    </section>
    <section aria-labelledby="timeline">
      <h2 id="timeline" tabindex="-1">{sections.timeline}</h2>
      <Timeline {project} />
    </section>
    <div>
      <div class="records"><Records {reading} /></div>
      <section aria-labelledby="canvases">
        <h2 id="canvases" tabindex="-1">
          {sections.canvases} <span class="muted">{library.canvases.length}</span>
        </h2>
        <CanvasList canvases={library.canvases} leftOut={project.leftOut} />
      </section>
    </div>
  </div>
{/if}

<style>
  .unreadable {
    margin-top: 12px;
    padding: 8px 14px;
    border-radius: 12px;
    background: var(--danger-wash);
  }
  strong {
    font-weight: 600;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 10px 20px;
    align-items: start;
    margin-top: 12px;
  }
  .records:has(:global(section)) {
    margin-top: 14px;
  }
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 20px;
    align-items: start;
  }
  h2 {
    padding: 14px 2px 8px;
    outline: none;
  }
  @media (width >= 800px) {
    .sections {
      grid-template: auto 1fr / minmax(0, 4fr) minmax(0, 3fr);
    }
    .holds {
      grid-row: span 2;
    }
  }
  @media (width >= 1160px) {
    .sections {
      grid-template-columns: minmax(0, 5fr) minmax(0, 4fr) minmax(0, 3fr);
    }
  }
</style>
