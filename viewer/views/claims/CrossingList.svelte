<!-- It holds links, so it stands beside a claim's button and never inside it. -->
<script lang="ts">
  import { t } from "../../messages/index.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import Wording from "../parts/Wording.svelte";
  import type { Crossing } from "./crossings.ts";
  import PlaceLink from "./PlaceLink.svelte";

  interface Props {
    crossings: Crossing[];
    /** Shows the words behind every link, and not only those that settled something. */
    isUnfolded?: boolean;
    /** How many links show until it is unfolded. */
    limit?: number;
    tabindex?: number;
  }

  const { crossings, isUnfolded = false, limit = 3, tabindex }: Props = $props();
  /** What was ruled out is a warning, so it never waits to be unfolded. */
  const shown = $derived(
    crossings.filter(({ kind }, index) => isUnfolded || index < limit || kind !== "linked"),
  );
</script>

{#each shown as { kind, phrase, text, isFallen, reason, where }, index (index)}
  {const isQuoted = $derived(isUnfolded || (kind !== "linked" && reason === undefined))}
  <div class={["crossing muted", kind]}>
    <p>
      <span class="phrase">
        {phrase + (text === undefined ? "" : t.colon)}
      </span>{#if text !== undefined}<svelte:element this={isFallen ? "s" : "span"} class="other">
          <bdi><Wording {text} /></bdi>
        </svelte:element>{/if}
      {#if reason !== undefined}· <bdi><Wording text={reason} /></bdi>{/if}
    </p>
    {#if isQuoted && where.quote}
      <q class={{ "two-lines": !isUnfolded }} dir="auto"><MarkedText text={where.quote} /></q>
    {/if}
    <PlaceLink {where} {tabindex} />
  </div>
{/each}
{#if shown.length < crossings.length}
  <p class="crossing muted">+{crossings.length - shown.length}</p>
{/if}

<style>
  .crossing {
    margin: 2px 0 4px var(--crossing-inset, 20px);
    padding-left: 8px;
    border-left: 2px solid var(--line);
    line-height: 18px;
  }
  .crossing > :global(.place) {
    margin-block: -2px;
  }
  .settled {
    border-color: color-mix(in srgb, var(--accent) 45%, var(--line));
  }
  .revived {
    border-color: color-mix(in srgb, var(--caution) 55%, var(--line));
  }
  .revived .phrase {
    color: var(--caution);
  }
  span.other {
    color: var(--ink);
  }
  q {
    display: block;
  }
</style>
