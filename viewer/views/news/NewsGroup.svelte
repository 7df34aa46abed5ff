<script lang="ts">
  import { tick } from "svelte";
  import type { NewsKind } from "../../../protocol/graph/news.ts";
  import { hasFallen } from "../../../protocol/base/vocabulary.ts";
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import { iconOf } from "../parts/symbols.ts";
  import Wording from "../parts/Wording.svelte";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";

  const {
    kind,
    claims,
    onchoose,
  }: { kind: NewsKind; claims: Claim[]; onchoose: (claim: Claim) => void } = $props();
  const SHOWN_AT_FIRST = 5;
  const SHOWN_PER_STEP = 20;
  const reader = getReader();
  let shown = $state(SHOWN_AT_FIRST);
  let list: HTMLElement;

  async function showMore(): Promise<void> {
    const firstAdded = shown;
    shown += SHOWN_PER_STEP;
    await tick();
    list.querySelectorAll("button")[firstAdded]?.focus();
  }
</script>

<div>
  <h2 class="muted">{t.news.kinds[kind]} · {claims.length}</h2>
  <ul bind:this={list} aria-label={t.news.kinds[kind]}>
    {#each claims.slice(0, shown) as claim (claim.id)}
      <li>
        <button
          aria-current={reader.selection?.kind === "claim" && reader.selection.id === claim.id}
          onclick={() => onchoose(claim)}
        >
          <i data-icon={iconOf(claim)}></i>
          <svelte:element this={hasFallen(claim) ? "s" : "span"} dir="auto">
            <Wording text={claim.text} />
          </svelte:element>
        </button>
      </li>
    {/each}
  </ul>
  {#if claims.length > shown}
    <button class="link" onclick={showMore}>{t.news.more(claims.length - shown)}</button>
  {/if}
</div>

<style>
  h2 {
    padding: 0 6px;
    font-weight: 600;
  }
  button {
    display: flex;
    gap: 6px;
    width: 100%;
    padding: 4px 6px;
    border-radius: 6px;
    line-height: 18px;
    outline-offset: -2px;
  }
  li button:hover,
  [aria-current="true"] {
    background: var(--wash);
  }
  i {
    margin-top: 2px;
    color: var(--muted);
  }
</style>
