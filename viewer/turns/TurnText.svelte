<!-- The user's words and nothing else. Quoted spans lead to their claims. -->
<script lang="ts">
  import type { Claim, Evidence, TurnView } from "../../protocol/graph/types.ts";
  import { cut } from "../../protocol/text.ts";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import { piecesOf, type Piece } from "./pieces.ts";

  const { turn, claims, sought }: { turn: TurnView; claims: Claim[]; sought?: Evidence } = $props();
  const LONG = { characters: 700, lines: 14 };
  /** Past this, even laying out what a fold hides would stall the page. */
  const FOLDED_CHARACTERS = 20_000;
  const reader = getReader();

  const isLong = $derived(
    turn.userText.length > LONG.characters || turn.userText.split("\n").length > LONG.lines,
  );
  let isWhole = $state(false);
  const text = $derived(isWhole ? turn.userText : cut(turn.userText, FOLDED_CHARACTERS));

  $effect.pre(() => {
    if (sought) isWhole = true;
  });

  /** Where several claims share a span, each visit takes the next. */
  function followToClaim({ claimIds }: Piece): void {
    const id = claimIds[(claimIds.indexOf(reader.selection?.id ?? "") + 1) % claimIds.length];
    if (id !== undefined && getSelection()?.isCollapsed !== false)
      reader.showOnMap({ kind: "claim", id });
  }

  function followByKey(event: KeyboardEvent, piece: Piece): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    followToClaim(piece);
  }
</script>

<p
  dir="auto"
  class={{ folded: isLong && !isWhole }}
  onkeyup={() => (isWhole = true)}
  role="presentation"
>
  {#each piecesOf(turn.id, text, claims) as piece (piece.start)}
    {#if piece.claimIds.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_element_to_interactive_role (a button cannot wrap across lines) -->
      <mark
        role="button"
        tabindex="0"
        title={t.showOnMap}
        class={{
          code: piece.isCode,
          sought: sought && sought.start <= piece.start && piece.end <= sought.end,
        }}
        onclick={() => followToClaim(piece)}
        onkeydown={(event) => followByKey(event, piece)}
      >
        {text.slice(piece.start, piece.end)}
      </mark>
    {:else}
      <span class={{ code: piece.isCode }}>{text.slice(piece.start, piece.end)}</span>
    {/if}
  {/each}
</p>
{#if isLong}
  <button class="link" aria-expanded={isWhole} onclick={() => (isWhole = !isWhole)}>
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
  .folded {
    max-height: 140px;
    overflow: clip;
    mask: linear-gradient(#000 70%, transparent);
  }
  .code {
    font-family: ui-monospace, "SF Mono", Menlo, Consolas, monospace;
    font-size: 12px;
  }
  mark {
    border-radius: 3px;
    background: var(--highlight);
    color: inherit;
    cursor: pointer;
    box-decoration-break: clone;
  }
  mark:hover {
    text-decoration: underline var(--accent);
  }
  .sought {
    background: var(--sought);
    text-decoration: underline 2px var(--caution);
  }
  button {
    min-height: 24px;
  }
</style>
