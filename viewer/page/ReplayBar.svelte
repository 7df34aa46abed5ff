<script lang="ts">
  import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
  import { t } from "../messages/index.ts";

  const { live }: { live: LiveCanvas } = $props();
  const total = $derived(live.session.turns.length);
  const shown = $derived(live.replayedTurns ?? total);
  const position = $derived(
    live.replayedTurns === undefined ? t.now : t.afterTurn(live.replayedTurns),
  );
  let slider: HTMLInputElement;

  function replayTo(turns: number): void {
    live.replayedTurns = turns < total ? turns : undefined;
  }

  // Set after `max` has grown, which would otherwise clamp it.
  $effect(() => {
    slider.valueAsNumber = shown;
  });
</script>

<div class={{ past: live.replayedTurns !== undefined }}>
  <span>{t.replay}</span>
  <span class="count" style:--digits={String(total).length}>{shown}/{total}</span>
  <input
    bind:this={slider}
    aria-label={t.replay}
    type="range"
    min="1"
    max={total}
    aria-valuetext={position}
    style:--played="{((shown - 1) / (total - 1)) * 100}%"
    oninput={() => replayTo(slider.valueAsNumber)}
  />
  <button
    class="button"
    aria-label={t.backToNow}
    title={t.backToNow}
    disabled={live.replayedTurns === undefined}
    onclick={() => (replayTo(total), slider.focus())}
  >
    {t.now}
  </button>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-width: 0;
    gap: 6px;
    align-items: center;
    height: 30px;
    padding: 0 4px 0 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
    color: var(--muted);
    font-size: 12px;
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
    background: linear-gradient(
        90deg,
        color-mix(in srgb, var(--accent) 35%, var(--line)) var(--played),
        var(--line) 0
      )
      center / 100% 3px no-repeat;
    cursor: pointer;
    appearance: none;
  }
  input:focus-visible {
    outline: none;
  }
  input:focus-visible::-webkit-slider-thumb {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  input:focus-visible::-moz-range-thumb {
    outline: 2px solid var(--accent);
  }
  input::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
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
