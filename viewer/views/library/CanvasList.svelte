<script lang="ts">
  import type { LibraryEntry } from "../../../protocol/wire/library.ts";
  import { linkTo } from "../../connection/address.ts";
  import { dayAndTime } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import BoundedList from "./BoundedList.svelte";
  import { getProject } from "./context.ts";

  const { canvases, leftOut }: { canvases: LibraryEntry[]; leftOut: string[] } = $props();
  const AT_FIRST = 8;
  const EMPTY = "empty canvases";
  const { changes, colourOf, place } = getProject();
  const isEmpty = ({ claims, refs = 0 }: LibraryEntry): boolean => claims + refs === 0;
  const noted = $derived(canvases.filter((each) => !isEmpty(each)));
  const empty = $derived(canvases.filter(isEmpty));
  const isUnfolded = $derived(place.unfolded.has(EMPTY));

  const isLeftOut = ({ id }: LibraryEntry): boolean => leftOut.includes(id);
</script>

{@render list("canvases", noted)}
{#if empty.length > 0 && noted.length > 0}
  <button class="link fold" aria-expanded={isUnfolded} onclick={() => place.toggle(EMPTY)}>
    {t.projectPage.nothingNoted(empty.length)}
  </button>
{/if}
{#if isUnfolded || noted.length === 0}{@render list(EMPTY, empty)}{/if}

{#snippet list(name: string, items: LibraryEntry[])}
  <BoundedList {name} {items} atFirst={AT_FIRST} keyOf={({ id }) => id} matters={isLeftOut}>
    {#snippet row(canvas)}
      {const { id, overview, updatedAt, turns, claims } = $derived(canvas)}
      {const title = $derived(canvas.title || canvas.firstWords || t.untitled)}
      {const isOut = $derived(isLeftOut(canvas))}
      {const act = $derived(isOut ? t.projectPage.takeBack : t.projectPage.leaveOut)}
      <div class={["canvas", { out: isOut }]} style:--canvas={colourOf(id)}>
        <a class="tile" href={linkTo(id)}>
          <h3 dir="auto"><MarkedText text={title} /></h3>
          {#if overview}<p class="few-lines" dir="auto"><MarkedText text={overview} /></p>{/if}
          <span class="muted">
            <time datetime={updatedAt}>{dayAndTime.format(Date.parse(updatedAt) || 0)}</time>
            <span>
              {t.libraryCounts(turns, claims)}
              {#if isOut}<span class="tag shaken">{t.projectPage.leftOut}</span>{/if}
            </span>
          </span>
        </a>
        <button
          class="chip"
          data-subject={id}
          aria-label={act + t.colon + title}
          title={isOut ? undefined : t.projectPage.leaveOutHint}
          onclick={() => changes.leaveOut(canvas, !isOut)}
        >
          {act}
        </button>
      </div>
    {/snippet}
  </BoundedList>
{/snippet}

<style>
  .canvas {
    position: relative;
    margin-bottom: 10px;
  }
  a {
    display: grid;
    gap: 4px;
    color: inherit;
    text-decoration: none;
  }
  .out a {
    border: 1px dashed var(--unpicked);
    background: none;
    box-shadow: none;
    color: var(--muted);
  }
  .canvas a:hover {
    border-color: var(--accent);
  }
  h3 {
    font-size: 14px;
    font-weight: 600;
  }
  h3::before {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-inline-end: 7px;
    border-radius: 3px;
    background: var(--canvas);
    content: "";
  }
  .out h3::before {
    background: var(--unpicked);
  }
  .muted {
    display: grid;
    padding-right: 96px;
  }
  .fold {
    min-height: 24px;
    margin: 0 2px 8px;
  }
  .chip {
    position: absolute;
    right: 12px;
    bottom: 12px;
  }
</style>
