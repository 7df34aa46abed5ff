<script lang="ts">
  import { topicTitle } from "../../../protocol/graph/words.ts";
  import { t } from "../../messages/index.ts";
  import type { ClaimDrag } from "./claim-drag.svelte.ts";

  const { text, x, y, over }: NonNullable<ClaimDrag["carried"]> = $props();
</script>

<div class={["map-label", { over }]} style:--x="{x + 12}px" style:--y="{y + 14}px">
  <p class="one-line" dir="auto">{text}</p>
  <p class="one-line muted">
    {over ? t.mend.move + t.colon + topicTitle(over, t) : t.mend.dropOnTopic}
  </p>
</div>

<style>
  div {
    top: min(var(--y), 100% - 50px);
    left: min(var(--x), 100% - 244px);
    z-index: 1;
    width: 240px;
    padding: 4px 8px;
  }
  .over .muted {
    color: var(--accent);
    font-weight: 600;
  }
</style>
