<script lang="ts">
  import { claimsIn } from "../../protocol/graph/lookup.ts";
  import { hasFallen, isHidden } from "../../protocol/graph/status.ts";
  import type { Topic } from "../../protocol/graph/types.ts";
  import { topicTitle } from "../../protocol/words.ts";
  import TopicMends from "../mends/TopicMends.svelte";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import { haveSameItems, steady } from "../reader/steady.svelte.ts";
  import { branchColour } from "../styles/branch-colour.ts";
  import ClaimRow from "./ClaimRow.svelte";
  import FoldedClaims from "./FoldedClaims.svelte";

  const { topic }: { topic: Topic } = $props();
  const reader = getReader();
  const steadyClaims = steady(() => claimsIn(reader.trailingGraph, topic), haveSameItems);
  const { current: claims } = $derived(steadyClaims);
  const shown = $derived(claims.filter((claim) => !isHidden(claim)));
</script>

<div style:--branch={branchColour(topic.group)} style:--rows={claims.length}>
  <h3><bdi>{topicTitle(topic, t)}</bdi></h3>
  <span class="mends"><TopicMends {topic} /></span>
  {#if topic.question}<p class="muted" dir="auto">{topic.question}</p>{/if}
  <ul>
    {#each shown.filter((claim) => !hasFallen(claim)) as claim (claim.id)}<li>
        <ClaimRow {claim} countsSources />
      </li>{/each}
  </ul>
  <FoldedClaims claims={shown.filter(hasFallen)} icon="fallen" label={t.fallen} />
  <FoldedClaims claims={claims.filter(isHidden)} icon="hidden" label={t.hiddenClaims} />
</div>

<style>
  div {
    position: relative;
    padding: 12px 4px 2px;
    content-visibility: auto;
    contain-intrinsic-height: auto calc(40px + var(--rows) * 42px);
  }
  .mends {
    position: absolute;
    top: 5px;
    right: 3px;
    display: flex;
    align-items: center;
    height: 28px;
  }
  h3 {
    padding-right: 50px;
    color: var(--branch);
    font-size: 13px;
    font-weight: 650;
  }
</style>
