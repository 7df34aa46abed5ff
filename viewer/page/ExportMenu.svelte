<script lang="ts">
  import type { ExportFormat } from "../../protocol/base/vocabulary.ts";
  import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
  import { t } from "../messages/index.ts";
  import SharePanel from "../views/sharing/SharePanel.svelte";
  import Dialog from "../views/parts/Dialog.svelte";
  import IconButton from "../views/parts/IconButton.svelte";

  const { live }: { live: LiveCanvas } = $props();
  let isOpen = $state(false);
  let format = $state<ExportFormat>("md");
</script>

<IconButton icon="export" label={t.export} aria-haspopup="dialog" onclick={() => (isOpen = true)} />

{#if isOpen}
  <Dialog title={t.export} kind="sheet" onclose={() => (isOpen = false)}>
    <!-- Nothing fetched before an erasure outlives it. -->
    {#key live.session.erasedAt}<SharePanel {live} bind:format />{/key}
  </Dialog>
{/if}
