<!-- How a turn came, if not as a prompt, and what it responds to. -->
<script lang="ts">
  import type { TurnView } from "../../../protocol/graph/graph.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import { subjectsOf } from "./asks.ts";

  const { turn, brief = false }: { turn: TurnView; brief?: boolean } = $props();
  const reader = getReader();
  const subjects = $derived.by(() => {
    const before = !brief && turn.via && reader.trailingGraph.lookup.turns.get(turn.number - 1);
    return before ? subjectsOf(turn, before) : [];
  });
</script>

{#if turn.via}
  <span class={["via muted", { brief }]}>
    <span class="tag">
      <i data-icon={turn.via === "attachment" ? "attachment" : "response"}></i>{t.vias[turn.via]}
    </span>
    <span>
      {#if turn.via === "attachment" && !turn.userText}{t.noWords}{/if}
      {#each subjects as text, index (index)}
        <q class="two-lines" dir="auto" title={text}><MarkedText {text} /></q>
      {/each}
    </span>
  </span>
{/if}

<style>
  .via {
    display: flex;
    gap: 6px;
    align-items: flex-start;
    margin-block: 2px 3px;
    line-height: 17px;
  }
  .brief {
    display: inline-flex;
    margin-block: 0;
    vertical-align: top;
  }
  /* As the assistant's quotes are elsewhere, so that it is not read as the user's words. */
  q {
    font-style: italic;
  }
</style>
