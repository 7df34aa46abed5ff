<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../messages/index.ts";

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-label={title} closedby="any" {onclose}>
  <div>
    <h2>{title}</h2>
    <button class="button" aria-label={t.close} onclick={() => dialog.close()}>
      <i data-icon="close"></i>
    </button>
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    width: min(440px, 100% - 24px);
    max-width: none;
    max-height: calc(100% - 64px);
    margin: 48px 12px auto auto;
    padding: 10px 16px 16px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    box-shadow: var(--float);
    color: inherit;
  }
  dialog::backdrop {
    background: rgb(20 25 40 / 18%);
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -7px 4px 0;
  }
  h2 {
    font-size: 14px;
    font-weight: 650;
  }
</style>
