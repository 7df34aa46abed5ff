<!-- Says that a turn holds a key, and offers to erase it. -->
<script lang="ts">
  import type { LiveCanvas } from "../../connection/live-canvas.svelte.ts";
  import { t } from "../../messages/index.ts";
  import EraseDialog, { type Target } from "./EraseDialog.svelte";

  interface Props {
    live: LiveCanvas;
    turnId: string;
    /** For the dock, whose height must not change. */
    brief?: boolean;
    onerased: () => void;
  }

  const { live, turnId, brief = false, onerased }: Props = $props();
  let target = $state.raw<Target>();

  function close(isErased: boolean): void {
    target = undefined;
    if (isErased) onerased();
  }
</script>

{#if live.holdsCredential(turnId)}
  <p class={{ brief }}>
    {#if !brief}<span>{t.erasing.holdsCredential}</span>{/if}
    <button
      class="link"
      title={t.erasing.holdsCredential}
      aria-haspopup="dialog"
      onclick={() => (target = { credentialsOf: turnId })}
    >
      {t.erasing.credential}
    </button>
  </p>
{/if}
{#if target}<EraseDialog {live} {target} onclose={close} />{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 8px;
    align-items: center;
    justify-content: space-between;
    margin: 3px 0 6px;
    padding: 3px 8px;
    border-radius: 6px;
    background: var(--caution-wash);
    color: var(--caution);
    font-size: 12px;
  }
  .brief {
    flex: none;
    margin: 0;
    padding-block: 0;
  }
  .link {
    min-height: 24px;
    color: inherit;
    font-weight: 600;
    text-decoration: underline;
  }
</style>
