<!-- The topics alone, over the map: every one of them, whatever the bound left out. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Claim, Topic } from "../../../protocol/graph/graph.ts";
  import { boundedMap } from "../../../protocol/layout/bound.ts";
  import { branchColour } from "../parts/symbols.ts";
  import { topicTitle } from "../../../protocol/graph/words.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";

  interface Props {
    /** The topic that the map's view is in. */
    currentId?: string;
    onenter: (topic: Topic) => void;
    onclose: () => void;
  }

  const { currentId, onenter, onclose }: Props = $props();
  const reader = getReader();
  const { branches } = $derived(boundedMap(reader.graph, { showAll: true }));
  let stop = $state(0);
  let list: HTMLElement;

  const isOpenQuestion = ({ type, status }: Claim): boolean =>
    type === "question" && status === "active";

  function focus(index: number): void {
    list.querySelectorAll("button")[index]?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const to = { ArrowDown: stop + 1, ArrowUp: stop - 1, Home: 0, End: branches.length - 1 }[
      event.key
    ];
    if (to !== undefined) focus(to);
    else if (event.key === "Escape") onclose();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const current = $derived(branches.findIndex(({ topic }) => topic.id === currentId));
  onMount(() => focus(Math.max(current, 0)));
</script>

{#snippet count(icon: string, label: string, number: number)}
  {#if number > 0}
    <span class="tag {icon}" title={label}>
      <i data-icon={icon} role="img" aria-label={label}></i>{number}
    </span>
  {/if}
{/snippet}

<nav aria-label={t.way.topics}>
  <ul bind:this={list}>
    {#each branches as { topic, claims }, index (topic.id)}
      <li>
        <button
          aria-current={topic.id === currentId ? "location" : undefined}
          tabindex={index === Math.min(stop, branches.length - 1) ? 0 : -1}
          style:--branch={branchColour(topic.group)}
          onclick={() => onenter(topic)}
          onfocus={() => (stop = index)}
          {onkeydown}
        >
          <span class="title"><bdi><MarkedText text={topicTitle(topic, t)} /></bdi></span>
          {#if topic.id === currentId}<span class="muted">{t.way.inView}</span>{/if}
          {@render count(
            "conflict",
            t.conflict,
            claims.filter(({ id }) => reader.inConflict.has(id)).length,
          )}
          {@render count("question", t.type.question, claims.filter(isOpenQuestion).length)}
          <span class="muted size">{t.way.claimCount(claims.length)}</span>
        </button>
      </li>
    {/each}
  </ul>
</nav>

<style>
  nav {
    position: absolute;
    z-index: 1;
    inset: 34px 0 0;
    padding: 6px 12px 12px;
    overflow-y: auto;
    background: var(--page);
  }
  ul {
    display: grid;
    gap: 3px;
    max-width: 560px;
  }
  button {
    display: flex;
    gap: 6px;
    align-items: center;
    width: 100%;
    padding: 5px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--card);
    box-shadow: inset 3px 0 0 var(--branch);
    scroll-margin: 80px;
  }
  button:hover,
  [aria-current] {
    border-color: var(--branch);
  }
  span {
    flex: none;
  }
  .title {
    flex: 1;
    color: var(--branch);
    font-weight: 600;
  }
  .size {
    min-width: 60px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
