<script lang="ts">
  import { tick, untrack } from "svelte";
  import { addTo } from "../../../protocol/base/collections.ts";
  import { stateOf } from "../../../protocol/ledger/turn-view.ts";
  import type { TurnView } from "../../../protocol/graph/graph.ts";
  import { AI_PICKS, type AiPick } from "../../../protocol/base/vocabulary.ts";
  import EraseDialog, { type Target } from "../erasing/EraseDialog.svelte";
  import SelectionOffer from "../erasing/SelectionOffer.svelte";
  import { t } from "../../messages/index.ts";
  import { scrollFoldToSelection } from "../../reader/clipped-fold.ts";
  import { ListPlace } from "../../reader/list-place.svelte.ts";
  import { getReader, LONG_LIST } from "../../reader/reader.svelte.ts";
  import { quotingClaims } from "./pieces.ts";
  import TurnGroup from "./TurnGroup.svelte";

  const { dockedId }: { dockedId?: string } = $props();
  const TURNS_IN_GROUP = 16;
  const RECENT_TURNS = 3;
  const reader = getReader();
  const place = new ListPlace("end", "[data-turn-id]", rowFor);
  let filter = $state<AiPick>();
  let list: HTMLElement;
  let scroller = $state<HTMLElement>();
  let toErase = $state.raw<Target>();
  let announcement = $state("");
  let quoting: ReturnType<typeof quotingClaims> | undefined;
  let lastSought: typeof reader.soughtTurn;

  /** A turn stays until the filter changes, or the next would slide under the pointer that un-picked it. */
  const listedIds = $derived(filter && new Set<string>());
  const groups = $derived.by(() => {
    const byPosition = new Map<number, TurnView[]>();
    for (const turn of reader.trailingGraph.turns) {
      if (stateOf(turn) === filter) listedIds?.add(turn.id);
      if (turn.id === dockedId || (listedIds && (turn.erased || !listedIds.has(turn.id)))) continue;
      addTo(byPosition, Math.floor(turn.number / TURNS_IN_GROUP), turn);
    }
    return byPosition;
  });
  const listed = $derived([...groups.values()].flat());
  const firstRecent = $derived(listed.at(-LONG_LIST)?.number ?? 0);
  const claimsByTurn = $derived.by(() => (quoting = quotingClaims(reader.trailingGraph, quoting)));
  /** One turn alone proves nothing: its reply may still be on its way. */
  const missesReplies = $derived.by(() => {
    const recent = reader.editable ? reader.trailingGraph.turns.slice(-RECENT_TURNS) : [];
    return (
      recent.length > 1 &&
      recent.every(({ textSource, reply, erased }) => textSource === "model" && !reply && !erased)
    );
  });

  function cardOf(turnId = ""): HTMLElement | null {
    return list.querySelector(`[data-turn-id="${CSS.escape(turnId)}"]`);
  }

  /** For a turn that a filter or the dock took out: the next one listed, until it is back. */
  function rowFor(marked: HTMLElement): HTMLElement | null {
    const id = marked.closest<HTMLElement>("[data-turn-id]")?.dataset.turnId;
    if (marked.isConnected || !id) return marked;
    const from = reader.trailingGraph.turns.find((turn) => turn.id === id)?.number ?? Infinity;
    return cardOf((listed.find(({ number }) => number >= from) ?? listed.at(-1))?.id);
  }

  async function scrollToSought(turnId: string): Promise<void> {
    filter = undefined;
    await tick();
    // A hidden claim's quote has no highlight.
    const span = list.querySelector<HTMLElement>(".sought") ?? cardOf(turnId);
    span?.focus({ preventScroll: true });
    if (span) place.show(span);
  }

  function askToErase(target: Target): void {
    [toErase, announcement] = [target, ""];
  }

  function endErasing(isErased: boolean): void {
    toErase = undefined;
    if (!isErased) return;
    announcement = t.erasing.erased;
    // The control that had the focus goes with its turn.
    scroller?.focus({ preventScroll: true });
  }

  // The list trails the canvas, so it may not have the turn yet. A replay may bring it a second time.
  $effect(() => {
    const sought = reader.soughtTurn;
    if (sought === lastSought || !reader.trailingGraph.turns.some(({ id }) => id === sought?.id))
      return;
    lastSought = sought;
    if (sought) void scrollToSought(sought.id);
  });

  $effect(() => {
    void [filter, dockedId];
    untrack(() => place.restore());
  });
</script>

<svelte:document onselectionchange={scrollFoldToSelection} />

<div class="view-bar" role="group" aria-label={t.filter}>
  {#if reader.live}
    {#each [undefined, ...AI_PICKS] as state (state)}
      <button class="button" aria-pressed={filter === state} onclick={() => (filter = state)}>
        {state ? t.turnStates[state] : t.all}
      </button>
    {/each}
  {:else}
    <h2>{t.views.turns}</h2>
  {/if}
</div>
{#if missesReplies}<p class="muted notice">{t.noReplies}</p>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
<div bind:this={scroller} class="scroller" tabindex="0" {@attach place.attach}>
  <div bind:this={list}>
    {#each groups as [position, turns] (position)}
      <TurnGroup
        {turns}
        isRecent={(turns.at(-1)?.number ?? 0) >= firstRecent}
        {claimsByTurn}
        onerase={(turn) => askToErase({ turn })}
      />
    {:else}
      <p class="muted">{filter ? t.noMatch : t.empty.advice}</p>
    {/each}
  </div>
</div>
{#if reader.editable && scroller}
  <SelectionOffer within={scroller} onerase={(text) => askToErase({ text })} />
  {#if toErase}<EraseDialog live={reader.editable} target={toErase} onclose={endErasing} />{/if}
  <span class="visually-hidden" aria-live="polite">{announcement}</span>
{/if}
{#if place.isAway}
  <button class="floating button" onclick={() => (reader.forgetGoal("turn"), place.goHome())}>
    <i data-icon="down"></i>{t.toNewest}
  </button>
{/if}

<style>
  .view-bar {
    gap: 2px;
    padding: 0 8px;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    padding-left: 4px;
  }
  .scroller {
    flex: 1;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .scroller > div {
    margin-top: -1px;
  }
  p {
    padding: 12px;
  }
  .notice {
    padding-block: 6px;
    border-bottom: 1px solid var(--line);
  }
</style>
