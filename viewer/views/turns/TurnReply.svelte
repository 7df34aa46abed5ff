<!-- The assistant's reply, folded to a few lines so that the user's words lead. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import type { Claim, TurnView } from "../../../protocol/graph/graph.ts";
  import type { VoicedQuote } from "../../reader/quotes.ts";
  import { t } from "../../messages/index.ts";
  import { opensWhenFound } from "../../reader/clipped-fold.ts";
  import FoldedText from "../../reader/FoldedText.svelte";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { partsOf } from "./asks.ts";
  import { foundIn, showFound } from "./found.ts";
  import { replySpansOf } from "./pieces.ts";
  import ReplySection from "./ReplySection.svelte";
  import type { Section } from "./sections.ts";

  const { turn, claims, sought }: { turn: TurnView; claims: Claim[]; sought?: VoicedQuote } =
    $props();
  const FOLDED_PX = 54;
  /** More than the fold has room for. */
  const FOLDED_CHARACTERS = 500;
  /** A reply of an ordinary length is parsed whole as it unfolds. */
  const EAGER_CHARACTERS = 12_000;

  const reader = getReader();
  const isWhole = $derived(reader.wholeReplies.has(turn.id));
  let height = $state(0);
  let toggle = $state<HTMLElement>();
  const { reply } = $derived(turn);
  const spans = $derived([...replySpansOf(turn.id, claims, sought), ...foundIn(sought)]);
  const quotedClaims = $derived(new Set(spans.flatMap(({ id }) => id ?? [])).size);
  const parts = $derived(partsOf(turn, isWhole ? Infinity : FOLDED_CHARACTERS));
  const drawnTo = $derived(parts.at(-1)?.sections.at(-1)?.end);
  const isLong = $derived(height > FOLDED_PX + 4 || drawnTo !== reply.length);

  const unfold = (): void => void reader.wholeReplies.add(turn.id);

  onMount(() => showFound(reader, turn, "assistant"));

  async function foldOrUnfold(): Promise<void> {
    if (!reader.wholeReplies.delete(turn.id)) unfold();
    await tick();
    toggle?.scrollIntoView({ block: "nearest" });
  }
</script>

{#snippet prose(sections: Section[])}
  {#each sections as { start, end, isVerbatim } (start)}
    {const within = $derived(spans.filter((span) => span.start < end && start < span.end))}
    <ReplySection
      {reply}
      offset={start}
      source={reply.slice(start, end)}
      {isVerbatim}
      spans={within.map((span) => ({
        ...span,
        start: span.start - start,
        end: span.end - start,
      }))}
      isNeeded={start < EAGER_CHARACTERS || within.some(({ isSought }) => isSought)}
    />
  {/each}
{/snippet}

<div class="reply by-assistant" role="group" aria-label={t.replyTo(turn.number)}>
  <div class={["label", { sticky: isWhole }]}>
    <b><i data-icon="assistant"></i> {t.assistant}</b>
    {#if quotedClaims > 0}<span>{t.quotedBy(quotedClaims)}</span>{/if}
    {#if isLong}
      <button bind:this={toggle} class="link" aria-expanded={isWhole} onclick={foldOrUnfold}>
        {isWhole ? t.showLess : t.showReply}
      </button>
    {/if}
  </div>
  <div
    class={{ folded: !isWhole, fading: isLong && !isWhole }}
    style:--folded="{FOLDED_PX + 4}px"
    role="presentation"
    onkeyup={({ key }) => key === "Tab" && unfold()}
    {@attach opensWhenFound(unfold)}
  >
    <div class="text" bind:offsetHeight={height}>
      {#each parts as { from, kind, sections } (from)}
        {#if kind}
          <div class="ask" role="group" aria-label={t.asks[kind]}>
            <b><i data-icon={kind}></i> {t.asks[kind]}</b>
            {@render prose(sections)}
          </div>
        {:else}
          {@render prose(sections)}
        {/if}
      {/each}
    </div>
  </div>
  <FoldedText text={reply.slice(drawnTo)} onfound={unfold} />
  {#if turn.replyCut}<p class="cut">{t.replyCut}</p>{/if}
</div>

<style>
  .reply {
    --highlight: var(--assistant-wash);
    margin-top: 8px;
    padding-inline-start: 8px;
    border-inline-start: 2px solid var(--assistant-line);
    line-height: 18px;
  }
  .label {
    display: flex;
    flex-wrap: wrap;
    column-gap: 2px;
    align-items: center;
    min-height: 24px;
    background: var(--panel);
  }
  .sticky {
    position: sticky;
    top: 0;
  }
  button {
    min-height: 24px;
    margin-inline-start: auto;
  }
  .text {
    display: flow-root;
  }
  .folded {
    max-height: var(--folded);
    overflow: hidden;
  }
  .fading {
    mask: linear-gradient(var(--ink) 65%, transparent);
  }
  .ask {
    margin: 6px 0;
    padding: 4px 8px 2px;
    border: 1px solid var(--assistant-line);
    border-radius: 7px;
  }
  .ask:first-child {
    margin-top: 0;
  }
  .cut {
    color: var(--caution);
  }
</style>
