<script lang="ts">
  import { onMount } from "svelte";
  import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
  import { t } from "../messages/index.ts";

  const { live }: { live: LiveCanvas } = $props();
  const total = $derived(live.session.turns.length);
  const shown = $derived(live.replayedTurns ?? total);
  const isPast = $derived(live.replayedTurns !== undefined);
  let slider: HTMLInputElement;

  function replayTo(turns: number): void {
    live.replayedTurns = turns < total ? turns : undefined;
  }

  onMount(() => {
    slider.focus();
    // With the bar gone, nothing would say that this is the past.
    return () => (live.replayedTurns = undefined);
  });

  // Set after `max` has grown, which would otherwise clamp it.
  $effect(() => {
    slider.valueAsNumber = shown;
  });
</script>

<div class={["view-bar muted", { past: isPast }]}>
  <span>{t.replay}</span>
  <span class="count" style:--digits={String(total).length}>{shown}/{total}</span>
  <input
    bind:this={slider}
    aria-label={t.replay}
    type="range"
    min="1"
    max={total}
    aria-valuetext={isPast ? t.afterTurn(shown) : t.now}
    oninput={() => replayTo(slider.valueAsNumber)}
  />
  <button
    class="button"
    aria-label={t.backToNow}
    title={t.backToNow}
    disabled={!isPast}
    onclick={() => (replayTo(total), slider.focus())}
  >
    {t.now}
  </button>
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
    min-height: 30px;
    padding-right: 4px;
    border-top: 1px solid var(--line);
    background: var(--panel);
    white-space: nowrap;
  }
  .past {
    background: var(--caution-wash);
    color: var(--caution);
  }
  input {
    flex: 1;
    min-width: 0;
    height: 24px;
    accent-color: var(--accent);
    outline-offset: -2px;
  }
  /* A fixed width, so that the slider does not change length under the pointer. */
  .count {
    width: calc(var(--digits) * 2.1ch + 1ch);
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  .past button {
    height: 22px;
    background: var(--accent);
    color: var(--on-fill);
  }
</style>
