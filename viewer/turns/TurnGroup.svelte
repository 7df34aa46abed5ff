<!-- Neighbouring turns, which Svelte and the browser can pass over as one. -->
<script lang="ts">
  import equal from "fast-deep-equal";
  import type { Claim, TurnView } from "../../protocol/graph/types.ts";
  import DrawnWhenNear from "../reader/DrawnWhenNear.svelte";
  import FoldedText from "../reader/FoldedText.svelte";
  import { getReader } from "../reader/reader.svelte.ts";
  import { haveSameItems, steady } from "../reader/steady.svelte.ts";
  import TurnCard from "./TurnCard.svelte";

  interface Props {
    turns: TurnView[];
    isRecent: boolean;
    claimsByTurn: Map<string, Claim[]>;
    onerase: (turn: TurnView) => void;
  }
  const { turns, isRecent, claimsByTurn, onerase }: Props = $props();
  const LIKELY_TURN_PX = 140;
  const reader = getReader();
  const shown = steady(() => turns, haveSameItems);
</script>

<DrawnWhenNear
  isNeeded={isRecent || shown.current.some(({ id }) => id === reader.soughtTurn?.id)}
  likelyHeight={shown.current.length * LIKELY_TURN_PX}
>
  {#snippet standIn()}
    {#each shown.current as { id, userText, reply } (id)}
      <FoldedText
        text={`${userText}\n${reply}`}
        turnId={id}
        onfound={() => (reader.soughtTurn = { id })}
      />
    {/each}
  {/snippet}
  {const claims = steady(
    () => Object.fromEntries(shown.current.map(({ id }) => [id, claimsByTurn.get(id)])),
    equal,
  )}
  {#each shown.current as turn (turn.id)}
    <TurnCard {turn} claims={claims.current[turn.id]} {onerase} />
  {/each}
</DrawnWhenNear>
