<!-- Offers to erase the text that is selected in a turn or a reply. Delete does the same. -->
<script lang="ts">
  import { t } from "../../messages/index.ts";
  import { sourceOf } from "./selected-source.ts";

  const { within, onerase }: { within: HTMLElement; onerase: (text: string) => void } = $props();
  const ROOM = { side: 84, above: 34, below: 40 };
  let place = $state.raw<{ left: number; top: number }>();
  let isDragging = false;

  function selected(): { range: Range; text: string } | undefined {
    const selection = getSelection();
    if (selection?.isCollapsed !== false || !within.contains(selection.anchorNode)) return;
    const range = selection.getRangeAt(0);
    const text = sourceOf(range);
    return text === undefined ? undefined : { range, text };
  }

  function follow(): void {
    const box = isDragging ? undefined : selected()?.range.getBoundingClientRect();
    const [sight, frame] = [within, within.offsetParent].map(
      (element) => box && element?.getBoundingClientRect(),
    );
    if (!box || !sight || !frame || box.bottom < sight.top || box.top > sight.bottom) {
      place = undefined;
      return;
    }
    const middle = box.left + box.width / 2 - frame.left;
    const fitsBelow = box.bottom + ROOM.below < sight.bottom;
    place = {
      left: Math.min(Math.max(middle, ROOM.side), frame.width - ROOM.side),
      top: (fitsBelow ? box.bottom + 6 : Math.max(box.top - ROOM.above, sight.top)) - frame.top,
    };
  }

  function release(): void {
    isDragging = false;
    follow();
  }

  function offer(): void {
    const text = selected()?.text;
    if (text === undefined) return;
    getSelection()?.removeAllRanges();
    onerase(text);
  }
</script>

<svelte:document
  onselectionchange={follow}
  onscrollcapture={follow}
  onpointerdown={({ target }) => (isDragging = within.contains(target as Node))}
  onpointerup={release}
  onpointercancel={release}
  onkeydown={({ key }) => place && (key === "Delete" || key === "Backspace") && offer()}
/>

{#if place}
  <button
    class="floating button"
    style:left="{place.left}px"
    style:top="{place.top}px"
    aria-haspopup="dialog"
    aria-keyshortcuts="Delete"
    onmousedown={(event) => event.preventDefault()}
    onclick={offer}
  >
    <i data-icon="erase"></i>{t.erasing.text}
  </button>
{/if}

<style>
  .floating.button {
    bottom: auto;
    user-select: none;
  }
</style>
