<!-- A view's right edge in a wide window, by which it is resized. -->
<script lang="ts">
  import { t } from "../messages/index.ts";
  import type { View } from "../reader/place.ts";
  import { LEFT_TO_RIGHT, NARROWEST_PX, type Columns } from "./columns.svelte.ts";

  const { columns, view }: { columns: Columns; view: View } = $props();
  const STEP_PX = 20;
  const width = $derived(columns.measured[view]);
  let edge: HTMLElement;
  let widthLessX = 0;

  function onpointerdown({ pointerId, clientX }: PointerEvent): void {
    edge.setPointerCapture(pointerId);
    widthLessX = width - clientX;
  }

  function onpointermove({ pointerId, clientX }: PointerEvent): void {
    if (edge.hasPointerCapture(pointerId)) columns.resize(view, widthLessX + clientX);
  }

  function onkeydown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -STEP_PX, ArrowRight: STEP_PX, Home: -Infinity, End: Infinity }[key];
    // `width` is a frame late, which would lose quick presses.
    if (step) columns.resize(view, (edge.previousElementSibling?.clientWidth ?? width) + step);
    else if (key === "Enter") columns.resize(view);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator that moves is a control) -->
<div
  bind:this={edge}
  role="separator"
  tabindex="0"
  aria-label={t.widthOf(t.views[view])}
  aria-orientation="vertical"
  aria-valuemin={NARROWEST_PX}
  aria-valuemax={columns.widestOf(view)}
  aria-valuenow={width}
  style:grid-column={LEFT_TO_RIGHT.indexOf(view) + 1}
  {onpointerdown}
  {onpointermove}
  {onkeydown}
  ondblclick={() => columns.resize(view)}
></div>

<style>
  /* It lies over the next view, clear of this one's scroll bar. */
  div {
    z-index: 1;
    grid-row: 1;
    justify-self: end;
    width: 6px;
    margin-right: -4px;
    border-left: 1px solid var(--line);
    outline: none;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  div:is(:hover, :focus-visible) {
    border-left: 3px solid var(--accent);
  }
</style>
