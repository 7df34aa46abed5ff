<!-- The user's words and nothing else. Quoted spans lead to their claims. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Claim, Evidence, TurnView } from "../../../protocol/graph/graph.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import { drawnFrom } from "../erasing/selected-source.ts";
  import { t } from "../../messages/index.ts";
  import { opensWhenFound } from "../../reader/clipped-fold.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { toggle } from "../../../protocol/base/collections.ts";
  import { foundIn, showFound } from "./found.ts";
  import { breakBefore, piecesOf, type Piece } from "./pieces.ts";
  import QuoteMark from "./QuoteMark.svelte";

  const { turn, claims, sought }: { turn: TurnView; claims: Claim[]; sought?: Evidence } = $props();
  const LONG = { characters: 700, lines: 14 };
  /** Past this, even laying out what a fold hides would stall the page. */
  const FOLDED_CHARACTERS = 20_000;

  const isLong = $derived(
    turn.userText.length > LONG.characters || turn.userText.split("\n").length > LONG.lines,
  );
  const reader = getReader();
  const isWhole = $derived(reader.wholeMessages.has(turn.id));
  const text = $derived(turn.userText);
  const farFrom = $derived(breakBefore(text, FOLDED_CHARACTERS));
  const pieces = $derived(piecesOf(turn.id, text, claims, farFrom, foundIn(sought)));
  const unfold = (): void => void reader.wholeMessages.add(turn.id);

  onMount(() => showFound(reader, turn, "user"));
</script>

{#snippet words(some: Piece[])}
  {#each some as piece (piece.start)}
    {#if piece.claimIds.length > 0 || piece.isFound}
      <QuoteMark
        text={text.slice(piece.start, piece.end)}
        claimIds={piece.claimIds}
        isCode={piece.isCode}
        isSought={piece.isFound ||
          (!!sought && sought.start <= piece.start && piece.end <= sought.end)}
      />
    {:else}
      <span class={{ code: piece.isCode }}>
        <MarkedText text={text.slice(piece.start, piece.end)} />
      </span>
    {/if}
  {/each}
{/snippet}

<p
  dir="auto"
  class={{ folded: isLong && !isWhole, withdrawn: turn.withdrawn && !turn.picked }}
  onkeyup={({ key }) => key === "Tab" && unfold()}
  role="presentation"
  {@attach drawnFrom(text)}
  {@attach isLong && opensWhenFound(unfold)}
>
  {@render words(pieces.filter(({ start }) => start < farFrom))}{#if farFrom < text.length}<span
      hidden={isWhole ? undefined : "until-found"}
      onbeforematch={unfold}
    >
      {@render words(pieces.filter(({ start }) => start >= farFrom))}
    </span>{/if}
</p>
{#if isLong}
  <button
    class="link"
    aria-expanded={isWhole}
    onclick={() => toggle(reader.wholeMessages, turn.id)}
  >
    {isWhole ? t.showLess : t.showWhole}
  </button>
{/if}

<style>
  p {
    line-height: 20px;
    white-space: pre-wrap;
    tab-size: 4;
    unicode-bidi: plaintext;
  }
  .withdrawn {
    text-decoration: line-through color-mix(in srgb, currentColor 55%, transparent);
  }
  .folded {
    max-height: 140px;
    mask: linear-gradient(var(--ink) 70%, transparent);
    overflow: hidden;
  }
  [hidden] {
    display: block;
  }
  p :global(.code) {
    font-family: var(--mono);
    font-size: 12px;
  }
  button {
    min-height: 24px;
  }
</style>
