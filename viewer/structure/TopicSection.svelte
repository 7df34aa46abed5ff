<script lang="ts">
  import { hasFallen } from "../../protocol/graph/status.ts";
  import type { Claim, Topic } from "../../protocol/graph/types.ts";
  import { isHidden } from "../../protocol/graph/where-we-stand.ts";
  import { branchColour } from "../../protocol/map/palette.ts";
  import { topicTitle } from "../../protocol/words.ts";
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import ClaimRow from "./ClaimRow.svelte";
  import FoldedClaims from "./FoldedClaims.svelte";

  const { topic, claims }: { topic: Topic; claims: Claim[] } = $props();
  const { canvas } = getReader();
  const shown = $derived(claims.filter((claim) => !isHidden(claim)));
</script>

<div style:--branch={branchColour(canvas.theme, topic.group)} style:--rows={claims.length}>
  <h3><bdi>{topicTitle(topic, t)}</bdi></h3>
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
    margin: 0 -4px;
    padding: 12px 4px 2px;
    content-visibility: auto;
    contain-intrinsic-height: auto calc(40px + var(--rows) * 42px);
  }
  h3 {
    color: var(--branch);
    font-size: 13px;
    font-weight: 650;
  }
</style>
