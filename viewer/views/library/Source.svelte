<!-- In which canvas something was said, and on what day. -->
<script lang="ts">
  import { dayAt } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import { getProject } from "./context.ts";

  const { origin }: { origin: { canvasId?: string; canvasTitle: string; at: string } } = $props();
  const { colourOf } = getProject();
</script>

<span class="source muted" style:--canvas={colourOf(origin.canvasId)}>
  <bdi class="one-line"><MarkedText text={origin.canvasTitle || t.untitled} /></bdi>
  {#if dayAt(origin.at)}<time datetime={origin.at}>· {dayAt(origin.at)}</time>{/if}
</span>

<style>
  .source {
    display: inline-flex;
    gap: 4px;
    align-items: center;
    max-width: 100%;
    font-weight: 400;
    white-space: nowrap;
  }
  .source::before {
    flex: none;
    width: 7px;
    height: 7px;
    margin-right: 1px;
    border-radius: 2px;
    background: var(--canvas);
    content: "";
  }
</style>
