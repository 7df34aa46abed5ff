<script lang="ts">
  import IconButton from "../views/parts/IconButton.svelte";
  import MarkedText from "../views/parts/MarkedText.svelte";
  import Status from "../views/parts/Status.svelte";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import { address, linkTo } from "../connection/address.ts";
  import type { Columns } from "./columns.svelte.ts";
  import ExportMenu from "./ExportMenu.svelte";
  import Shortcuts from "./Shortcuts.svelte";
  import ThemeSwitch from "./ThemeSwitch.svelte";
  import ViewToggles from "./ViewToggles.svelte";

  let { columns, hasReplayBar = $bindable() }: { columns: Columns; hasReplayBar: boolean } =
    $props();
  const reader = getReader();
  const { live } = reader;
  const title = $derived(reader.graph.title || t.untitled);
  const isUsual = $derived(live?.status === "live" || live?.status === "connecting");
</script>

<header class="view-bar">
  {#if live && address.libraryKey}
    <a class="button" href={linkTo()} aria-label={t.library} title={t.library}>
      <i data-icon="library"></i>
    </a>
  {/if}
  <h1 class="one-line" dir="auto" {title}><MarkedText text={title} /></h1>
  <Status status={live?.status} isQuiet={isUsual} />
  {#if reader.isWide}<ViewToggles {columns} />{/if}
  {#if live && live.session.turns.length > 1}
    <IconButton
      icon="replay"
      label={t.replay}
      aria-expanded={hasReplayBar}
      onclick={() => (hasReplayBar = !hasReplayBar)}
    />
  {/if}
  <Shortcuts {columns} />
  {#if live}<ExportMenu {live} />{/if}
  <ThemeSwitch />
</header>

<style>
  header {
    gap: 2px;
    height: 44px;
    padding: 0 8px;
    background: var(--panel);
  }
  :global(.wide) header {
    border-bottom: 1px solid var(--line);
  }
  h1 {
    min-width: 0;
    padding: 0 4px;
  }
</style>
