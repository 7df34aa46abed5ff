<script lang="ts">
  import { hasFallen } from "../../../protocol/base/vocabulary.ts";
  import type { Project } from "../../../protocol/wire/project.ts";
  import { dayAt } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import Wording from "../parts/Wording.svelte";
  import BoundedList from "./BoundedList.svelte";
  import { getProject } from "./context.ts";
  import { momentsOf, type Moment } from "./moments.ts";
  import Source from "./Source.svelte";
  import Unfolding from "./Unfolding.svelte";

  const { project }: { project: Project } = $props();
  const AT_FIRST = 12;
  const { colourOf } = getProject();
  const moments = $derived(momentsOf(project));

  const sittingOf = ({ canvasId, at }: Moment): string => `${canvasId} ${dayAt(at)}`;
</script>

{#snippet row(moment: Moment, above?: Moment)}
  {const { key, kind, item, replaces } = $derived(moment)}
  {#if !above || sittingOf(above) !== sittingOf(moment)}
    <p class={["sitting", { first: !above }]}><Source origin={moment} /></p>
  {/if}
  <div class="moment" style:--canvas={colourOf(moment.canvasId)}>
    <Unfolding {key} {item}>
      {#snippet sign()}
        {#if kind === "reversed"}<i class="turned" data-icon="fallen"></i>
        {:else}<i class={{ fallen: hasFallen(item) }} data-icon="decision"></i>{/if}
      {/snippet}
      <span dir="auto">
        {#if kind === "reversed"}<b>{t.status[item.status] + t.colon}</b><s>
            <Wording text={item.text} />
          </s>
        {:else if hasFallen(item)}<s><Wording text={item.text} /></s>
          <span class="tag">{t.projectPage.reversed}</span>
        {:else}<strong><Wording text={item.text} /></strong>{/if}
      </span>
      {#if kind === "reversed" && item.successor?.text}
        <span class="muted">
          {t.relation.supersedes[1] + t.colon}<bdi><Wording text={item.successor.text} /></bdi>
        </span>
      {/if}
      {#each replaces as old (old.ref)}
        <span class="replaces">
          <span>
            <b>{t.relation.supersedes[0] + t.colon}</b><s dir="auto"><Wording text={old.text} /></s>
          </span>
          <Source origin={{ ...old, at: old.decidedAt ?? old.at }} />
        </span>
      {/each}
    </Unfolding>
  </div>
{/snippet}

{#if moments.length > 0}
  <div class="tile">
    <BoundedList
      name="timeline"
      items={moments}
      atFirst={AT_FIRST}
      keyOf={({ key }) => key}
      {row}
    />
  </div>
{:else}<p class="muted">{t.projectPage.nothingDecided}</p>{/if}

<style>
  .sitting {
    display: flex;
    margin-bottom: 3px;
  }
  .sitting:not(.first) {
    margin-top: 10px;
  }
  .moment {
    margin-left: 2.5px;
    padding-left: 10px;
    border-left: 2px solid color-mix(in srgb, var(--canvas) 45%, transparent);
  }
  i {
    color: var(--canvas);
  }
  .fallen {
    color: var(--muted);
  }
  .turned,
  b {
    color: var(--caution);
  }
  strong,
  b {
    font-weight: 600;
  }
  .replaces {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: 3px -17px 0 0;
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--caution-wash);
    font-size: 12px;
  }
</style>
