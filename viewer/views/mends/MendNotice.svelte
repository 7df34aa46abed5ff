<!-- The last mend and its Undo, or why it was refused. It has its own room, and covers nothing. -->
<script lang="ts">
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { nameOfMend } from "../../reader/describe-mend.ts";

  /** Long enough for the lists to follow the map. */
  const SETTLE_MS = 150;
  const reader = getReader();
  const { mending } = reader;
  const turnCount = $derived(reader.live?.session.turns.length);
  let bar: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || shiftKey || altKey) return;
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    mending.undo();
  }

  $effect(() => {
    void turnCount;
    mending.dismiss();
  });

  // A mend can take away the very control that made it, and the focus with it.
  $effect(() => {
    if (mending.count === 0) return;
    const timer = setTimeout(() => {
      if (document.activeElement === document.body) bar.querySelector("button")?.focus();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

<div
  bind:this={bar}
  class={{ told: mending.notice, refused: mending.refusal, past: !reader.editable }}
>
  <p aria-live="polite">{mending.notice}</p>
  {#if mending.refusal}<p role="alert">{mending.refusal}</p>{/if}
  {#if mending.notice && mending.last}
    <button
      class="button undo"
      title={t.mend.undoing(nameOfMend(mending.last.operation))}
      onclick={() => mending.undo()}
    >
      <i data-icon="undo"></i>{t.mend.undo}
    </button>
  {/if}
  {#if mending.notice ?? mending.refusal}
    <button class="button" aria-label={t.close} onclick={() => mending.dismiss()}>
      <i data-icon="close"></i>
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    font-size: 12px;
  }
  .told,
  .refused {
    padding-left: 12px;
    border-top: 1px solid var(--line);
    background: var(--accent-wash);
  }
  .refused {
    flex-basis: 100%;
    background: var(--danger-wash);
    color: var(--danger);
  }
  [role="alert"] {
    flex: 1;
  }
  /* It keeps its room, so that Replay's slider does not change length under the pointer. */
  .past {
    visibility: hidden;
  }
  .undo {
    margin-left: 4px;
    color: var(--accent);
    font-weight: 600;
  }
</style>
