<!-- A claim's type, wording and state, the same on the map and in the structure. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { hasFallen } from "../../../protocol/base/vocabulary.ts";
  import { trailOf } from "../../../protocol/graph/relations.ts";
  import { claimsWithIds, type Claim } from "../../../protocol/graph/graph.ts";
  import { answersTo, reportsOn } from "../../../protocol/graph/where-we-stand.ts";
  import { stateLabel, typeLabel } from "../../../protocol/graph/words.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import Wording from "../parts/Wording.svelte";
  import { calendarDay } from "../../messages/dates.ts";
  import MendedMark from "../mends/MendedMark.svelte";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { iconOf } from "../parts/symbols.ts";
  import { withoutStyling } from "../../reader/quotes.ts";

  interface Props {
    claim: Claim;
    countsSources?: boolean;
    /** Leaves out what the surroundings already say. */
    plain?: boolean;
    /** Leaves the word out of the mark that says it was accepted. */
    compact?: boolean;
    /** Its quotes are shown below it. */
    isUnfolded?: boolean;
    /** It stands under its question or its whole, as one of a list. */
    isHung?: boolean;
    /** Picks out the answers and replaced claims that are shown next to it, and need no repeating. */
    isNearby?: (other: Claim) => boolean;
    /** What follows its tags, and what goes below it all. */
    badge?: Snippet;
    children?: Snippet;
  }

  const {
    claim,
    countsSources = false,
    plain = false,
    compact = false,
    isUnfolded = false,
    isHung = false,
    isNearby = () => false,
    badge,
    children,
  }: Props = $props();
  const TRAIL_STEPS = 3;
  const reader = getReader();
  const graph = $derived(reader.trailingGraph);
  const isClosed = $derived(claim.status === "done" || claim.status === "answered");
  const reports = $derived(reportsOn(graph, claim));
  const report = $derived(reports.at(-1));
  const points = $derived(
    claimsWithIds(graph, [...new Set(reports.flatMap(({ claimId }) => claimId ?? []))]),
  );
  /** Its answers are in view as claims, or its report as a quote. */
  const isReportShown = $derived(points.length > 0 ? points.some(isNearby) : isUnfolded);
  const type = $derived(typeLabel(claim, t));
  const isQuestion = $derived(claim.type === "question");
  const reportedAs = $derived(isQuestion ? "answered" : "done");
  const icon = $derived(report ? reportedAs : iconOf(claim));
  const state = $derived(stateLabel(graph, claim, t));
  /** An option is open unless it says otherwise, and a part goes as its whole does. */
  const isStateUsual = $derived(
    state === t.outcome.open ||
      (isHung && claim.status === "active" && claim.wholeId !== undefined),
  );
  /** To weigh or reject the assistant's option is not to accept it. */
  const isTakenUp = $derived(
    claim.author === "accepted" && (!claim.outcome || claim.outcome === "chosen"),
  );
  const origin = $derived.by(() => {
    if (claim.author === "assistant")
      return claim.proposals.length > 0 ? t.proposed : t.byAssistant;
    return isTakenUp ? t.accepted : t.proposedByAssistant;
  });
  const hasPremiseFallen = $derived(claimsWithIds(graph, claim.fallenPremiseIds).some(hasFallen));
  /** What it replaced in another canvas is named beside it, with the way there. */
  const trail = $derived(
    graph.lookup.predecessors.has(claim.id) && !hasFallen(claim)
      ? trailOf(graph, claim).filter(
          (step) => !isNearby(step) && !(step.home && step.successorId === claim.id),
        )
      : undefined,
  );
</script>

<div
  class={[
    "claim",
    claim.type,
    claim.outcome,
    {
      part: isHung && claim.wholeId !== undefined,
      parked: claim.status === "parked",
      fallen: hasFallen(claim),
      closed: isClosed,
      reported: report,
    },
  ]}
>
  <span data-icon={icon} role="img" aria-label={type} title={type}></span>
  <div>
    <bdi class={["wording", { unquoted: claim.evidence.length === 0 }]}>
      <Wording text={claim.text} />
    </bdi>
    {#if state && !isStateUsual}<span class="tag status">{state}</span>{/if}
    {#if claim.mark}<span class="tag">
        <i data-icon={claim.mark}></i>{t.marks[claim.mark]}
      </span>{/if}
    {#if claim.mends.length > 0}<MendedMark />{/if}
    {#if !plain && reader.inConflict.has(claim.id)}<span class="tag conflict">
        <i data-icon="conflict"></i>{t.conflict}
      </span>{/if}
    {#if !plain && claim.fallenPremiseIds.length > 0}<span class="tag shaken">
        {#if claim.outcome === "rejected"}<i data-icon="revisit"></i>{t.stand.revisit}
        {:else}<i data-icon="shaken"></i>{hasPremiseFallen ? t.shaken : t.choiceChanged}{/if}
      </span>{/if}
    <!-- In a list, the same sentence on every row would drown the words. -->
    {#if claim.author === "assistant" && !isHung}<span class="tag assistant">
        <i data-icon="assistant"></i>{origin}
      </span>
    {:else if claim.author !== "user"}
      <span class="tag assistant" role="img" aria-label={origin} title={origin}>
        <i data-icon="assistant"></i>
        {#if isTakenUp && compact}<i data-icon="accepted"></i>{:else if isTakenUp}{t.takenUp}{/if}
      </span>
    {/if}
    {@render badge?.()}
  </div>
  {#if countsSources && claim.evidence.length > 1}
    <small class="muted">{t.sources(claim.evidence.length)}</small>
  {:else if countsSources && claim.evidence.length === 1}
    <i class={["fold", { unfolded: isUnfolded }]} data-icon="next" title={t.sources(1)}></i>
  {/if}
  {#if claim.owner ?? claim.due}
    <p class="muted task">
      {#if claim.owner}<span>
          {t.owner + t.colon}<bdi><MarkedText text={claim.owner} /></bdi>
        </span>{/if}
      {#if claim.due}<span>
          {t.due + t.colon}<time datetime={claim.due}>{calendarDay(claim.due)}</time>
        </span>{/if}
    </p>
  {/if}
  {#if report}
    <p class="muted report few-lines">
      <span class="voice">
        {(isQuestion ? t.answeredByAssistant : t.doneByAssistant) + (isReportShown ? "" : t.colon)}
      </span>{#if !isReportShown && points.length > 1}{t.points(
          points.length,
        )}{:else if !isReportShown}<q dir="auto">
          <MarkedText text={withoutStyling(report.quote)} />
        </q>{/if}
    </p>
  {/if}
  {#if trail?.length}
    <p class="muted">
      {t.replaced + t.colon}{#if trail.length > TRAIL_STEPS}+{trail.length - TRAIL_STEPS} →{/if}
      {#each trail.slice(-TRAIL_STEPS) as step, index (step.id)}{index > 0 ? " → " : ""}<s>
          <bdi><Wording text={step.text} /></bdi>
        </s>{/each}
    </p>
  {/if}
  {#if claim.answerIds.length > 0}
    {#each answersTo(graph, claim).filter((each) => !each.home && !isNearby(each)) as answer (answer.id)}
      <p class="muted">
        {t.answer + t.colon}<bdi class="answer"><Wording text={answer.text} /></bdi>
      </p>
    {/each}
  {/if}
  {#if children}<div class="below">{@render children()}</div>{/if}
</div>

<style>
  .claim {
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr) auto;
    line-height: 18px;
  }
  .claim > span {
    margin-top: 2px;
    color: var(--muted);
  }
  small {
    margin-left: 10px;
  }
  /* One quote is the rule, so it gets no count: only a sign, on approach, that it unfolds. */
  .fold {
    margin: 2px -2px 0 2px;
    color: var(--muted);
    opacity: 0;
  }
  .unfolded {
    rotate: 90deg;
  }
  .unfolded,
  :global(:hover) > .claim > .fold,
  :global(:focus-visible) > .claim > .fold {
    opacity: 1;
  }
  p {
    grid-column: 2 / -1;
  }
  .below {
    grid-column: 1 / -1;
  }
  .task {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
  }
  .decision > span,
  .chosen > span {
    color: var(--accent);
  }
  .chosen .status {
    background: var(--accent);
    color: var(--on-fill);
  }
  .parked .wording {
    color: var(--muted);
  }
  .decision .wording,
  .chosen .wording {
    font-weight: 600;
  }
  .part .wording {
    font-weight: 400;
  }
  .constraint > span {
    color: var(--constraint);
  }
  .rule > span {
    color: var(--rule);
  }
  .question:where(:not(.parked)) > span {
    color: var(--caution);
  }
  .closed > span,
  .closed .status {
    color: var(--settled);
  }
  .reported > span,
  .voice {
    color: var(--assistant);
  }
  q {
    font-style: italic;
  }
  .fallen .wording {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through color-mix(in srgb, currentColor 55%, transparent);
  }
  .unquoted {
    font-style: italic;
  }
  .answer {
    color: var(--ink);
  }
</style>
