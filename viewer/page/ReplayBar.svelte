<script lang="ts">
  import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
  import { t } from "../messages/index.ts";

  const { live }: { live: LiveCanvas } = $props();
  const total = $derived(live.session.turns.length);
  const position = $derived(
    live.replayedTurns === undefined ? t.now : t.afterTurn(live.replayedTurns),
  );
  let slider: HTMLInputElement;

  function replayTo(turns: number): void {
    live.replayedTurns = turns < total ? turns : undefined;
  }

  // Set after `max` has grown, which would otherwise clamp it.
  $effect(() => {
    slider.valueAsNumber = live.replayedTurns ?? total;
  });
</script>

<div class={{ past: live.replayedTurns !== undefined }}>
  <label for="replay">{t.replay}</label>
  <input
    bind:this={slider}
    id="replay"
    type="range"
    min="1"
    max={total}
    aria-valuetext={position}
    style:--played="{(((live.replayedTurns ?? total) - 1) / (total - 1)) * 100}%"
    oninput={() => replayTo(slider.valueAsNumber)}
  />
  <span>{position}</span>
  <button
    class="button"
    aria-label={t.backToNow}
    title={t.backToNow}
    disabled={live.replayedTurns === undefined}
    onclick={() => (replayTo(total), slider.focus())}
  >
    <i data-icon="close"></i>
  </button>
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 10px;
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
  input::-webkit-slider-thumb {
    width: 12px;
    height: 12px;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  /* A fixed width, so that the slider does not change length under the pointer. */
  span {
    width: 92px;
    margin-right: -8px;
    font-variant-numeric: tabular-nums;
  }
  button:disabled {
    visibility: hidden;
  }
</style>
