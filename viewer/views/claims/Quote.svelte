<script lang="ts">
  import { isClicked } from "../../../protocol/graph/graph.ts";
  import { userIn } from "../../../protocol/graph/words.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import { t } from "../../messages/index.ts";
  import { withoutStyling, type VoicedQuote } from "../../reader/quotes.ts";
  import { getReader } from "../../reader/reader.svelte.ts";

  interface Props {
    evidence: VoicedQuote;
    /** Names the user too, where the assistant's words stand beside theirs. A click is always named. */
    namesUser?: boolean;
  }

  const { evidence, namesUser = false }: Props = $props();
  const reader = getReader();
</script>

{#if evidence.voice === "assistant"}
  <span class="by-assistant"><b><i data-icon="assistant"></i> {t.assistant}</b></span>
  <q class="assistant" dir="auto"><MarkedText text={withoutStyling(evidence.quote)} /></q>
{:else}
  {#if namesUser || isClicked(reader.graph, evidence)}<b class="you">
      {userIn(reader.graph, evidence, t)}
    </b>{/if}
  <q dir="auto"><MarkedText text={evidence.quote} /></q>
{/if}
<span class={["turn", { leads: reader.canShow(evidence) }]}>{t.turn(evidence.turnNumber)}</span>
{#if evidence.earlierWording !== undefined}
  <span class="tag" title={evidence.earlierWording}>{t.earlierWording}</span>
{/if}

<style>
  q {
    white-space: pre-wrap;
  }
  .assistant {
    font-style: italic;
  }
  .by-assistant,
  .you,
  .turn {
    font-size: var(--small, 12px);
  }
  .you {
    margin-inline-end: 4px;
    font-weight: 600;
  }
  .turn.leads {
    color: var(--accent);
  }
  .turn {
    color: var(--muted);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
