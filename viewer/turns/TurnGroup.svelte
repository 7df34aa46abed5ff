<!-- Neighbouring turns, which Svelte and the browser can pass over as one. -->
<script lang="ts">
  import type { Claim, TurnView } from "../../protocol/graph/types.ts";
  import { haveSameItems, steady } from "../reader/steady.svelte.ts";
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
</script>

<div style:--turns={shown.current.length}>
  {#each shown.current as turn (turn.id)}
    <TurnCard {turn} claims={claims.current.get(turn.id)} {onerase} />
  {/each}
</div>

<style>
  div {
    content-visibility: auto;
    contain-intrinsic-height: auto calc(var(--turns) * 140px);
  }
</style>
