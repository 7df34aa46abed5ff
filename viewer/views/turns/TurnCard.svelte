<script lang="ts">
  import { stateOf } from "../../../protocol/ledger/turn-view.ts";
  import type { Claim, TurnView } from "../../../protocol/graph/graph.ts";
  import { clip } from "../../../protocol/base/text.ts";
  import CrossingList from "../claims/CrossingList.svelte";
  import { crossingsIn } from "../claims/crossings.ts";
  import CredentialMark from "../erasing/CredentialMark.svelte";
  import IconButton from "../parts/IconButton.svelte";
  import MarkedText from "../parts/MarkedText.svelte";
  import { t } from "../../messages/index.ts";
  import FoldedText from "../../reader/FoldedText.svelte";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { whenNearSight } from "../../reader/near-sight.ts";
  import TurnReply from "./TurnReply.svelte";
  import TurnText from "./TurnText.svelte";
  import TurnTime from "./TurnTime.svelte";
  import TurnVia from "./TurnVia.svelte";

  interface Props {
    turn: TurnView;
    /** The claims that quote it. */
    claims?: Claim[];
    /** Two lines of it, for the dock. */
    brief?: boolean;
    onerase?: (turn: TurnView) => void;
  }

  const { turn, claims = [], brief = false, onerase }: Props = $props();
  const BRIEF_CHARACTERS = 400;
  const reader = getReader();
  const sought = $derived(reader.soughtQuote?.turnId === turn.id ? reader.soughtQuote : undefined);
  const source = $derived(turn.clicked ? "click" : turn.textSource);
  let checkbox = $state<HTMLInputElement>();
  let card: HTMLElement;
  let wasSeen = $state(false);

  /** None for the usual turn, whose ticked box says it all. */
  const stateLabel = $derived.by(() => {
    if (turn.erased) return t.erasing.erased;
    if (turn.withdrawn) return turn.picked ? `${t.withdrawn} · ${t.pickedByYou}` : t.withdrawn;
    if (turn.manualPick !== null) return turn.picked ? t.pickedByYou : t.unpickedByYou;
    if (turn.awaiting) return turn.isBrought ? t.notMapped : t.awaiting;
    return turn.aiPick === "picked" ? undefined : t.turnStates[turn.aiPick];
  });

  $effect.pre(() => {
    if (reader.wholeReplies.has(turn.id)) wasSeen = true;
  });

  function handBack(): void {
    reader.pick(turn, null);
    checkbox?.focus();
  }
</script>

{#snippet credentialMark()}
  {#if reader.editable}
    <CredentialMark
      live={reader.editable}
      turnId={turn.id}
      {brief}
      onerased={() => card.focus({ preventScroll: true })}
    />
  {/if}
{/snippet}

<article
  bind:this={card}
  data-turn-id={turn.id}
  tabindex="-1"
  class={[
    turn.erased ? "erased" : stateOf(turn),
    { brief, awaiting: turn.awaiting && turn.manualPick === null },
  ]}
>
  <div class="head muted">
    <p>
      <b>{t.turn(turn.number)}</b>
      {#if stateLabel}
        <span class="state" title={turn.withdrawn ? t.withdrawnHint : undefined}>{stateLabel}</span>
      {/if}
      <TurnTime at={turn.at} />
      {#if turn.userText && source !== "host"}
        <span class="source" title={t.textSourceHints[source]}>{t.textSources[source]}</span>
      {/if}
    </p>
    {#if !turn.erased}
      {#if brief}{@render credentialMark()}{/if}
      {#if onerase && reader.editable}
        <IconButton
          class="erase"
          icon="erase"
          label={t.erasing.turn(turn.number)}
          aria-haspopup="dialog"
          onclick={() => onerase(turn)}
        />
      {/if}
      <label title={t.pickTurn(turn.number)}>
        <input
          bind:this={checkbox}
          type="checkbox"
          aria-label={t.pickTurn(turn.number)}
          disabled={!reader.editable}
          bind:checked={() => turn.picked, (picked) => reader.pick(turn, picked)}
        />
      </label>
    {/if}
  </div>
  {#if reader.live?.unsaved.has(`turn ${turn.id}`)}<p class="problem" role="alert">
      {t.notSaved}
    </p>{/if}
  {#if turn.erased}
    {#if brief}<div class="excerpt"></div>{/if}
  {:else if brief}
    <button class="excerpt" onclick={() => (reader.view = "turns")}>
      <span class="two-lines" dir="auto">
        <TurnVia {turn} brief /><MarkedText text={clip(turn.userText, BRIEF_CHARACTERS)} />
      </span>
    </button>
  {:else}
    {@render credentialMark()}
    <TurnVia {turn} />
    <TurnText {turn} {claims} sought={sought?.voice === "user" ? sought : undefined} />
    <CrossingList crossings={crossingsIn(reader.trailingGraph, turn.number)} limit={Infinity} />
    {#if turn.reply}
      {#if wasSeen}
        <TurnReply {turn} {claims} sought={sought?.voice === "assistant" ? sought : undefined} />
      {:else}
        <!-- Keeps a folded reply's room, so that nothing is parsed until it is near. -->
        <div class="unseen" {@attach whenNearSight(() => (wasSeen = true))}>
          <FoldedText text={turn.reply} onfound={() => reader.wholeReplies.add(turn.id)} />
        </div>
      {/if}
    {:else if turn.assistantTakeaway}
      <p class="by-assistant">
        <b><i data-icon="assistant"></i> {t.assistant}</b>
        <bdi><MarkedText text={turn.assistantTakeaway} /></bdi>
      </p>
    {/if}
    {#if turn.manualPick !== null && reader.editable}
      <button class="link" onclick={handBack}><i data-icon="undo"></i> {t.handBack}</button>
    {/if}
  {/if}
</article>

<style>
  article {
    --crossing-inset: 0;
    padding: 6px 12px 12px;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }
  .brief {
    padding: 2px 12px 8px;
  }
  .ignored {
    color: var(--muted);
  }
  .head {
    display: flex;
    align-items: center;
    min-height: 28px;
  }
  .head p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: 8px;
  }
  .erased:not(.brief) {
    padding-bottom: 6px;
  }
  @media (hover: hover) {
    article:not(:hover, :focus-within) :global(.erase) {
      opacity: 0;
    }
  }
  .head b {
    color: var(--ink);
    font-weight: 600;
  }
  .candidate:not(.awaiting) .state {
    color: var(--caution);
  }
  label {
    margin-right: -4px;
    padding: 4px;
    cursor: pointer;
  }
  input {
    display: grid;
    width: 20px;
    height: 20px;
    border: 1.5px solid var(--unpicked);
    border-radius: 50%;
    background: var(--unpicked-wash);
    cursor: inherit;
    appearance: none;
  }
  /* Undecided, which must not look like turned down. */
  .awaiting input:not(:checked) {
    border-style: dashed;
    background: none;
  }
  input:checked {
    border-color: var(--picked);
    background: var(--picked);
  }
  input:checked::before {
    background: var(--on-fill);
    content: "";
    mask: url("lucide-static/icons/check.svg") center / 13px no-repeat;
  }
  input:disabled {
    cursor: default;
    opacity: 0.5;
  }
  .problem {
    text-align: end;
  }
  /* Always two lines high, so that a new turn does not resize the map. */
  .excerpt {
    display: flex;
    align-items: start;
    width: 100%;
    height: 36px;
    line-height: 18px;
  }
  .unseen {
    height: 90px;
  }
  .by-assistant {
    margin-top: 6px;
  }
  .link {
    min-height: 24px;
    margin-bottom: -4px;
  }
</style>
