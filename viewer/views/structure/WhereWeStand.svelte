<script lang="ts">
  import { hasFallen } from "../../../protocol/base/vocabulary.ts";
  import { byRecency, isHidden, type Claim } from "../../../protocol/graph/graph.ts";
  import { fallenPremisesOf, whereWeStand } from "../../../protocol/graph/where-we-stand.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import Wording from "../parts/Wording.svelte";
  import { t } from "../../messages/index.ts";
  import DecisionRow from "../options/DecisionRow.svelte";
  import QuestionOptions from "../options/QuestionOptions.svelte";
  import { getReader } from "../../reader/reader.svelte.ts";
  import ClaimRow from "../claims/ClaimRow.svelte";
  import CrossingList from "../claims/CrossingList.svelte";
  import { settledIn, standingCrossings } from "../claims/crossings.ts";
  import GuestRow from "../claims/GuestRow.svelte";
  import PlaceLink from "../claims/PlaceLink.svelte";
  import StandSection from "./StandSection.svelte";

  const reader = getReader();
  const stand = $derived(whereWeStand(reader.trailingGraph));
  const [main] = $derived(stand.decisions);
  /** The other weighed questions have their options with them, in their own sections. */
  const settled = $derived.by(() => {
    const listed = new Set([...stand.questions, ...stand.reported, ...stand.parked]);
    return stand.weighed.filter((claim) => !listed.has(claim));
  });

  /** What is done, parked or open again has a section of its own. */
  const settledElsewhere = $derived(
    reader.trailingGraph.claims.filter(
      (claim) =>
        settledIn(claim) &&
        !isHidden(claim) &&
        (hasFallen(claim) || (claim.status === "answered" && !stand.weighed.includes(claim))),
    ),
  );

  const changedFromHere = $derived(standingCrossings(reader.trailingGraph));

  /** Newest turn first, in the order each turn said them, after those that `leads` picks out. */
  function ordered(claims: Claim[], leads: (claim: Claim) => boolean = () => true): Claim[] {
    const recent = byRecency(claims.toReversed());
    return [...recent.filter(leads), ...recent.filter((claim) => !leads(claim))];
  }

  const keyOf = ({ id }: Claim): string => id;
</script>

{#snippet row(claim: Claim)}<QuestionOptions question={claim} explained={main} />{/snippet}

{#snippet side(claim: Claim)}
  {#if claim.home}<GuestRow guest={claim} where={claim.home} />{:else}<ClaimRow
      {claim}
      plain
    />{/if}
{/snippet}

{#snippet withFallen(claim: Claim, icon: string, phrase: string)}
  <div class="pair shaken">
    <ClaimRow {claim} plain />
    {#each fallenPremisesOf(reader.trailingGraph, claim) as premise (premise.id)}
      <p class="muted">
        <i data-icon={icon}></i>
        {#if hasFallen(premise)}{phrase + t.colon}<s dir="auto"><Wording text={premise.text} /></s>
        {:else}{t.noLongerChosen + t.colon}<bdi><Wording text={premise.text} /></bdi>{/if}
      </p>
      {#if premise.home}<div class="home"><PlaceLink where={premise.home} /></div>{/if}
    {/each}
  </div>
{/snippet}

<h2>{t.whereWeStand}</h2>
{#if reader.trailingGraph.overview}
  <p class="by-assistant">
    <b><i data-icon="assistant"></i> {t.assistantOverview}</b>
    <bdi><MarkedText text={reader.trailingGraph.overview} /></bdi>
  </p>
{/if}
{#if [...Object.values(stand), settledElsewhere, changedFromHere].every((list) => list.length === 0)}<p
    class="muted"
  >
    {t.nothingSettled}
  </p>{/if}

<StandSection title={t.stand.decisions} items={stand.decisions} {keyOf}>
  {#snippet row(claim)}<DecisionRow {claim} isMain={claim.id === main?.id} />{/snippet}
</StandSection>
<StandSection title={t.elsewhere.settled} items={ordered(settledElsewhere, hasFallen)} {keyOf}>
  {#snippet row(claim)}<ClaimRow {claim} />{/snippet}
</StandSection>
<StandSection
  title={t.elsewhere.changed}
  items={changedFromHere}
  keyOf={(each) => String(changedFromHere.indexOf(each))}
>
  {#snippet row(crossing)}<CrossingList crossings={[crossing]} />{/snippet}
</StandSection>
<StandSection title={t.stand.questions} items={ordered(stand.questions)} {keyOf} {row} />
<StandSection title={t.stand.rules} note={t.scope.rule} items={stand.rules} {keyOf} {row} />
<StandSection title={t.stand.constraints} items={stand.constraints} {keyOf} {row} />
<StandSection
  title={t.weighed}
  items={ordered(settled, ({ answerIds }) => main !== undefined && answerIds.includes(main.id))}
  {keyOf}
  {row}
/>
<StandSection title={t.stand.revisit} items={ordered(stand.revisit)} {keyOf}>
  {#snippet row(claim)}{@render withFallen(claim, "revisit", t.rejectedBecause)}{/snippet}
</StandSection>
<StandSection
  title={t.stand.actions}
  items={ordered(stand.actions, ({ status }) => status === "active")}
  {keyOf}
  {row}
/>
<StandSection title={t.stand.reported} items={ordered(stand.reported)} {keyOf} {row} />
<StandSection
  title={t.stand.conflicts}
  items={stand.conflicts.toReversed()}
  keyOf={(sides) => JSON.stringify(sides.map(keyOf))}
>
  {#snippet row([one, other])}
    <div class="pair conflict">
      {@render side(one)}
      <p class="muted"><i data-icon="conflict"></i> {t.relation.contradicts[0]}</p>
      {@render side(other)}
    </div>
  {/snippet}
</StandSection>
<StandSection title={t.stand.shaken} items={ordered(stand.shaken)} {keyOf}>
  {#snippet row(claim)}{@render withFallen(claim, "shaken", t.restedOn)}{/snippet}
</StandSection>
<StandSection title={t.stand.parked} items={ordered(stand.parked)} {keyOf}>
  {#snippet row(claim)}<ClaimRow {claim} />{/snippet}
</StandSection>

<style>
  h2 {
    line-height: 40px;
  }
  .pair {
    margin: 4px 0;
    padding: 2px 8px 4px;
    border-radius: 8px;
  }
  .pair > p,
  .home {
    padding-left: 20px;
  }
  .pair i {
    float: left;
    margin: 2px 0 0 -20px;
  }
  .conflict {
    background: var(--danger-wash);
  }
  .conflict p {
    color: var(--danger);
  }
  .shaken {
    background: var(--caution-wash);
  }
  .shaken p {
    color: var(--caution);
  }
</style>
