<script lang="ts">
  import MarkedText from "../views/parts/MarkedText.svelte";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import { address, linkTo } from "../connection/address.ts";
  import ExportMenu from "./ExportMenu.svelte";
  import Shortcuts from "./Shortcuts.svelte";
  import ThemeSwitch from "./ThemeSwitch.svelte";

  const reader = getReader();
  const { live } = reader;
  const title = $derived(reader.graph.title || t.untitled);
</script>

<header>
  {#if live && address.libraryKey}
    <a class="button" href={linkTo()} aria-label={t.library} title={t.library}>
      <i data-icon="library"></i>
    </a>
  {/if}
  <h1 dir="auto" {title}><MarkedText text={title} /></h1>
  <span class="status {live?.status}" role="status">
    {live ? t.connection[live.status] : t.readOnly}
  </span>
  <Shortcuts />
  {#if live}<ExportMenu {live} />{/if}
  <ThemeSwitch />
</header>

<style>
  header {
    display: flex;
    flex: none;
    gap: 2px;
    align-items: center;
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
    overflow: hidden;
    font-size: 14px;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .status {
    display: flex;
    flex: none;
    gap: 5px;
    align-items: center;
    margin-right: auto;
    padding: 0 6px;
    color: var(--muted);
    font-size: 12px;
  }
  .status::before {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--dot, var(--unpicked));
    content: "";
  }
  .live {
    --dot: var(--live);
  }
  .polling {
    --dot: var(--polling);
  }
  .offline,
  .silent,
  .outdated {
    --dot: var(--danger);
    color: var(--danger);
  }
</style>
