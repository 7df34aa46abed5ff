<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../messages/index.ts";
  import IconButton from "./IconButton.svelte";

  interface Props {
    title: string;
    /** A menu hangs under the header, a sheet fills the height, and a question stands in the middle. */
    kind?: "menu" | "sheet" | "question";
    onclose: () => void;
    children: Snippet;
  }

  const { title, kind = "menu", onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  /** Unlike removing it, this gives the focus back. */
  export function close(): void {
    dialog?.close();
  }

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class={kind} aria-label={title} closedby="any" {onclose}>
  <div>
    <h2>{title}</h2>
    <IconButton icon="close" label={t.close} onclick={close} />
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    width: min(440px, 100% - 24px);
    max-height: calc(100% - 64px);
    margin: 48px 12px auto auto;
    padding: 10px 16px 16px;
    border-radius: 14px;
  }
  .sheet[open] {
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: min(800px, 100% - 24px);
    height: 760px;
  }
  .sheet > div {
    margin-bottom: -4px;
  }
  .question {
    margin: min(20vh, 160px) auto auto;
    max-height: 78%;
  }
  dialog::backdrop {
    background: var(--backdrop);
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -7px 4px 0;
  }
</style>
