<!-- Neighbouring turns, which Svelte and the browser can pass over as one. -->
<script lang="ts">
  import type { Claim, TurnView } from "../../protocol/graph/types.ts";
  import FoldedText from "../reader/FoldedText.svelte";
  import { getReader } from "../reader/reader.svelte.ts";
  import { haveSameItems, steady } from "../reader/steady.svelte.ts";
  import { whenNearSight } from "../replies/near-sight.ts";
  import TurnCard from "./TurnCard.svelte";

  interface Props {
    turns: TurnView[];
    claimsByTurn: Map<string, Claim[]>;
    onerase: (turn: TurnView) => void;
  }

  const { turns, claimsByTurn, onerase }: Props = $props();
  const shown = steady(() => turns, haveSameItems);
  const claims = steady(
    () => new Map(turns.map(({ id }) => [id, claimsByTurn.get(id) ?? []])),
    (before, now) => [...now].every(([id, list]) => haveSameItems(before.get(id) ?? [], list)),
  );

  /** An import may bring thousands of turns at once. The older ones are drawn as they come near. */
  const RECENT_TURNS = 200;
  const reader = getReader();
  let isDrawn = $state(false);

  $effect.pre(() => {
    if (isDrawn) return;
    const lastOld = reader.graph.turns.length - RECENT_TURNS;
    isDrawn = shown.current.some(
      ({ id, number, isBrought }) => !isBrought || number > lastOld || id === reader.soughtTurn?.id,
    );
  });
</script>

{#if isDrawn}
  <div style:--turns={shown.current.length}>
    {#each shown.current as turn (turn.id)}
      <TurnCard {turn} claims={claims.current.get(turn.id)} {onerase} />
    {/each}
  </div>
{:else}
  <div
    class="unseen"
    style:--turns={shown.current.length}
    {@attach whenNearSight(() => (isDrawn = true))}
  >
    <FoldedText
      text={shown.current.map(({ userText }) => userText).join("\n")}
      onfound={() => (isDrawn = true)}
    />
  </div>
{/if}

<style>
  div {
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--turns) * 140px);
  }
  .unseen {
    height: calc(var(--turns) * 140px);
  }
</style>
