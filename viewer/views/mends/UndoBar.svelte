<!-- The last change and its Undo, or why it was refused. It has its own room, and covers nothing. -->
<script lang="ts">
  import { t } from "../../messages/index.ts";
  import IconButton from "../parts/IconButton.svelte";

  interface Props {
    changes: {
      notice?: string;
      refusal?: string;
      undo(): unknown;
      undoLatest?(): void;
      dismiss(): void;
    };
    /** The name of what Undo would take back. */
    last?: string;
    /** It keeps its room, so that Replay's slider does not change length under the pointer. */
    isVeiled?: boolean;
  }

  const { changes, last, isVeiled = false }: Props = $props();
  const { notice, refusal } = $derived(changes);
  let bar: HTMLElement;

  export function focus(): void {
    bar.querySelector("button")?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || shiftKey || altKey) return;
    if (document.querySelector("dialog[open], [type=search]:focus")) return;
    event.preventDefault();
    if (changes.undoLatest) changes.undoLatest();
    else changes.undo();
  }
</script>

<svelte:window {onkeydown} />

<footer bind:this={bar} class={{ told: notice ?? refusal, refusal, veiled: isVeiled }}>
  <p aria-live="polite">{refusal ? "" : notice}</p>
  {#if refusal}<p role="alert">{refusal}</p>{/if}
  {#if last}
    <button class="button undo" title={t.mend.undoing(last)} onclick={() => changes.undo()}>
      <i data-icon="undo"></i>{t.mend.undo}
    </button>
  {/if}
  {#if notice ?? refusal}
    <IconButton icon="close" label={t.close} onclick={() => changes.dismiss()} />
  {/if}
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: 12px;
  }
  .told {
    padding: 2px 0 2px 12px;
    border-top: 1px solid var(--line);
    background: var(--accent-wash);
  }
  .refusal {
    width: 100%;
    background: var(--danger-wash);
    color: var(--danger);
  }
  .veiled {
    visibility: hidden;
  }
  .undo {
    margin-left: 4px;
    color: var(--accent);
    font-weight: 600;
  }
</style>
