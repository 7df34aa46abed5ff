<!-- Neighbouring turns, which Svelte and the browser can pass over as one. -->
<script lang="ts">
  import type { Claim, TurnView } from "../../../protocol/graph/graph.ts";
  import DrawnWhenNear from "../../reader/DrawnWhenNear.svelte";
  import FoldedText from "../../reader/FoldedText.svelte";
  import { getReader } from "../../reader/reader.svelte.ts";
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
</script>

<DrawnWhenNear
  isNeeded={isRecent || turns.some(({ id }) => id === reader.soughtTurn?.id)}
  likelyHeight={turns.length * LIKELY_TURN_PX}
>
  {#snippet standIn()}
    {#each turns as { id, userText, reply } (id)}
      <FoldedText
        text={`${userText}\n${reply}`}
        turnId={id}
        onfound={() => (reader.soughtTurn = { id })}
      />
    {/each}
  {/snippet}
  {#each turns as turn (turn.id)}
    <TurnCard {turn} claims={claimsByTurn.get(turn.id)} {onerase} />
  {/each}
</DrawnWhenNear>
