<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../messages/index.ts";
  import { VIEWS, type View } from "../reader/place.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import Dialog from "../views/parts/Dialog.svelte";
  import IconButton from "../views/parts/IconButton.svelte";
  import type { Columns } from "./columns.svelte.ts";

  const { columns }: { columns: Columns } = $props();
  const SHORTCUTS: [keys: string[], meaning: string][] = [
    [["1", "2", "3"], t.place.viewKeys],
    [["1"], t.place.backKey],
    [["↑", "↓"], t.keys.move],
    [["←", "→"], t.keys.fold],
    [["Home", "End"], t.keys.ends],
    [["PgUp", "PgDn"], t.way.keys.nextTopic],
    [["T"], t.way.keys.topics],
    [["Enter", "Space"], t.keys.toggle],
    [["M"], t.keys.more],
    [["D"], t.keys.fallen],
    [["P", "H"], t.keys.mark],
    [["X"], t.mend.keys.first],
    [["E"], t.mend.keys.menu],
    [["Ctrl/⌘ Z"], t.mend.keys.undo],
    [["+", "−", "0"], t.keys.zoom],
    [["Esc"], t.keys.clear],
    [["?"], t.keys.help],
  ];
  const reader = getReader();
  const lastFocused: Partial<Record<string, HTMLElement>> = {};
  let isOpen = $state(false);

  function onfocusin({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    const list = target.closest(".scroller")?.closest("section");
    if (list) lastFocused[list.id] = target;
  }

  async function enter(view: View): Promise<void> {
    reader.view = view;
    columns.unfold(view);
    await tick();
    const id = `view-${view}`;
    const entrance = document.querySelector<HTMLElement>(
      `#${id} :is([role=treeitem][tabindex="0"], .scroller)`,
    );
    (lastFocused[id]?.isConnected ? lastFocused[id] : entrance)?.focus({ preventScroll: true });
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey || document.querySelector("dialog")) return;
    const view = VIEWS[Number(key) - 1];
    if (key === "?") isOpen = true;
    else if (key === "Escape") reader.select(undefined);
    else if (view) void enter(view);
  }
</script>

<svelte:window {onkeydown} {onfocusin} />

<span><IconButton icon="keyboard" label={t.shortcuts} onclick={() => (isOpen = true)} /></span>

{#if isOpen}
  <Dialog title={t.shortcuts} onclose={() => (isOpen = false)}>
    <dl>
      {#each SHORTCUTS as [keys, meaning] (meaning)}
        <dt>
          {#each keys as key (key)}<kbd class="tag">{key}</kbd>{/each}
        </dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  @media (width < 480px) {
    span {
      display: none;
    }
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 8px 14px;
  }
  kbd {
    margin-right: 4px;
    font-family: inherit;
  }
</style>
