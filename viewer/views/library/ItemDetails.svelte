<!-- What an item unfolds into: the user's words, its reasons, and what can be done with it. -->
<script lang="ts">
  import { hasFallen } from "../../../protocol/base/vocabulary.ts";
  import type { Origin } from "../../../protocol/graph/elsewhere.ts";
  import type { ProjectItem } from "../../../protocol/wire/project.ts";
  import { t } from "../../messages/index.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import Wording from "../parts/Wording.svelte";
  import { getProject } from "./context.ts";
  import { linkToItem, linkToSaying } from "./links.ts";
  import Source from "./Source.svelte";

  const { item }: { item: ProjectItem } = $props();
  const { changes, itemAt } = getProject();
  const { canvasId, canvasTitle, fellIn, quote, at } = $derived(item);
  const isFallen = $derived(hasFallen(item));
  /** Only the latest quotes are sent, and the deciding one need not be among them. */
  const quotes = $derived.by(() => {
    if (fellIn ?? item.restoredIn)
      return item.quotes.filter((each) => each.quote !== quote || each.at !== at);
    const hasIt = !quote || item.quotes.some((each) => each.quote === quote);
    return hasIt ? item.quotes : [{ quote, at }, ...item.quotes];
  });
</script>

{#snippet saying(origin: Origin, act?: string)}
  <a class={["quote", { fell: act }]} href={linkToSaying(origin, item)}>
    <span>
      {#if act}<b>{act + t.colon}</b>{/if}{#if origin.quote}<q dir="auto">
          <MarkedText text={origin.quote} />
        </q>
      {:else}{origin.turnId ? t.projectPage.noQuote : t.projectPage.withoutWords}{/if}
    </span>
    <Source {origin} />
  </a>
{/snippet}

{#snippet line(label: string, text: string, other?: ProjectItem)}
  <p>
    <span class="muted">{label + t.colon}</span>{#if other}<a class="link" href={linkToItem(other)}>
        <bdi><Wording {text} /></bdi>
      </a>
    {:else}<bdi><Wording {text} /></bdi>{/if}
  </p>
{/snippet}

<div class="details">
  {#each quotes as each, index (index)}{@render saying({ ...each, canvasId, canvasTitle })}{/each}
  {#if item.restoredIn}{@render saying(item.restoredIn, t.elsewhere.became.active)}
  {:else if fellIn}{@render saying(fellIn, t.status[item.status])}
  {:else if quotes.length === 0}<p class="muted">{t.projectPage.noQuote}</p>{/if}
  {#if item.question}{@render line(t.projectPage.question, item.question)}{/if}
  {#each item.reasons as reason, index (index)}
    {@render line(isFallen ? t.why : t.side.for, reason)}
  {/each}
  {#if item.successor?.text}
    {@render line(t.relation.supersedes[1], item.successor.text, itemAt(item.successor.ref))}
  {/if}
  {#each item.fallenPremises ?? [] as { ref, text }, index (index)}
    {@render line(t.restedOn, text, itemAt(ref))}
  {/each}
  {#each item.conflicts ?? [] as { ref, text }, index (index)}
    {@render line(t.relation.contradicts[0], text, itemAt(ref))}
  {/each}
  <div class="acts">
    <a class="chip" href={linkToItem(item)}><i data-icon="map"></i>{t.projectPage.openInCanvas}</a>
    {#if !isFallen}
      <button class="chip" onclick={() => changes.setStatus(item, "retracted")}>
        <i data-icon="fallen"></i>{t.mend.drop}
      </button>
    {/if}
  </div>
</div>

<style>
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 2px 0 10px 24px;
  }
  .quote {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    justify-content: space-between;
    padding: 5px 8px;
    border-radius: 6px;
    background: var(--highlight);
    color: inherit;
    text-decoration: none;
  }
  .quote:hover {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .fell {
    background: var(--caution-wash);
  }
  b {
    color: var(--caution);
    font-size: 12px;
    font-weight: 600;
  }
  q {
    white-space: pre-wrap;
  }
  p {
    font-size: 12px;
  }
  .acts {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 2px;
  }
</style>
