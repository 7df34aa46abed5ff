<!-- Quoted words, which lead to their claims. -->
<script lang="ts">
  import MarkedText from "../parts/MarkedText.svelte";
  import { t } from "../../messages/index.ts";
  import { claimBehind } from "../../reader/place.ts";
  import { getReader } from "../../reader/reader.svelte.ts";

  interface Props {
    text: string;
    claimIds: string[];
    isSought: boolean;
    isCode?: boolean;
  }

  const { text, claimIds, isSought, isCode = false }: Props = $props();
  const DOUBLE_CLICK_MS = 350;
  const reader = getReader();

  function follow(): void {
    const id = claimBehind(reader.place, claimIds, reader.selection?.id);
    if (id !== undefined && getSelection()?.isCollapsed !== false)
      reader.showOnMap({ kind: "claim", id });
  }

  /** In a narrow pane the map would cover the word before a second click could select it. */
  function followByClick({ detail }: MouseEvent): void {
    if (reader.isWide || detail === 0) follow();
    else if (detail === 1) setTimeout(follow, DOUBLE_CLICK_MS);
  }

  function followByKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    follow();
  }
</script>

{#if text.trim() && claimIds.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_element_to_interactive_role (a button cannot wrap across lines) -->
  <mark
    role="button"
    tabindex="0"
    title={claimIds.length > 1 ? t.place.sharedSpan(claimIds.length) : t.showOnMap}
    class={{ code: isCode, sought: isSought }}
    onclick={followByClick}
    onkeydown={followByKey}
  >
    <MarkedText {text} />
  </mark>
{:else}
  <mark tabindex="-1" class={{ code: isCode, sought: isSought }}><MarkedText {text} /></mark>
{/if}

<style>
  mark {
    border-radius: 3px;
    background: var(--highlight);
    color: inherit;
    box-decoration-break: clone;
  }
  [role]:hover {
    text-decoration: underline var(--accent);
    cursor: pointer;
  }
  .sought {
    background: var(--sought);
    color: var(--ink);
    text-decoration: underline 2px var(--caution);
  }
</style>
