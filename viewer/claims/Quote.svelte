<script lang="ts">
  import type { Evidence } from "../../protocol/graph/types.ts";
  import { t } from "../messages/index.ts";

  const { evidence }: { evidence: Evidence } = $props();
</script>

<q dir="auto">{evidence.quote}</q>
<span class="turn">{t.turn(evidence.turnNumber)}</span>
{#if evidence.earlierWording !== undefined}
  <span class="tag" title={evidence.earlierWording}>{t.earlierWording}</span>
{/if}

<style>
  q {
    quotes: "“" "”";
    white-space: pre-wrap;
  }
  .turn {
    color: var(--accent);
    font-size: var(--small, 12px);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
