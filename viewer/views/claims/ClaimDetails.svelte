<!-- A claim's relations and history in words, and what the user can do with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { hasFallen, type Mark } from "../../../protocol/base/vocabulary.ts";
  import type { Claim } from "../../../protocol/graph/graph.ts";
  import Wording from "../parts/Wording.svelte";
  import { describeMend } from "../../reader/describe-mend.ts";
  import { ignoreRepeatedClicks } from "../../reader/double-click.ts";
  import MenuButton from "../mends/MenuButton.svelte";
  import { statusMendsOf } from "../../reader/status-mends.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import type { Crossing } from "./crossings.ts";
  import PlaceLink from "./PlaceLink.svelte";
  import { footingOf } from "./footing.ts";
  import Quote from "./Quote.svelte";

  interface Props {
    claim: Claim;
    /** Those whose links the keyboard cannot reach where the claim is drawn. */
    crossings?: Crossing[];
    children?: Snippet;
  }

  const { claim, crossings = [], children }: Props = $props();
  const reader = getReader();
  const { mark } = $derived(claim);
  const { premises, dependents, others } = $derived(footingOf(reader.graph, claim));

  function toggle(which: Mark): void {
    ignoreRepeatedClicks();
    reader.toggleMark(claim, which);
  }
</script>

{#snippet footing(label: string, claims: Claim[])}
  {#if claims.length > 0}
    <li>
      <span class="muted">{label}</span>
      {#each claims as other (other.id)}
        {const { id, text } = $derived(other)}
        <button class="footing" onclick={() => reader.showOnMap({ kind: "claim", id })}>
          {#if hasFallen(other)}<s><bdi><Wording {text} /></bdi></s>
            <span class="tag shaken">
              {other.fellWithId ? t.fellWithWhole : t.status[other.status]}
            </span>
          {:else}<bdi><Wording {text} /></bdi>
            {#if claim.fallenPremiseIds.includes(id)}<span class="tag shaken">
                {t.noLongerChosen}
              </span>{/if}
          {/if}
        </button>
      {/each}
    </li>
  {/if}
{/snippet}

<ul>
  {#each crossings as { phrase, text, where }, index (index)}
    <li>
      <span class="muted">{phrase}</span>
      <span class="crossing">
        {#if text !== undefined}<bdi><Wording {text} /></bdi>{/if}
        <PlaceLink {where} />
      </span>
    </li>
  {/each}
  {@render footing(t.way.restsOn, premises)}
  {@render footing(t.way.restsOnIt, dependents)}
  {#each others as connection, index (index)}
    <li>
      <span class="muted">{connection.phrase}</span>
      <button dir="auto" onclick={() => reader.showOnMap(connection)}>
        <Wording text={connection.text} />
      </button>
    </li>
  {/each}
  {#each claim.earlierWordings as wording (wording)}
    <li>
      <span class="muted">{t.earlierWording}</span><s dir="auto"><Wording text={wording} /></s>
    </li>
  {/each}
  {#each claim.statusQuotes as { status, ...quote }, index (index)}
    {const evidence = $derived({ ...quote, voice: "user" as const })}
    <li>
      <span class="muted">{status === "active" ? t.mend.made.active : t.status[status]}</span>
      <button onclick={() => reader.showInTurn(evidence)}>
        <Quote {evidence} />
      </button>
    </li>
  {/each}
  {#if reader.live}
    {#each claim.mends as { id, operation }, index (index)}
      {const mend = $derived(describeMend(operation, claim.id, reader.live))}
      <li>
        <span class="muted">{t.mend.mark}</span>
        <span>
          <bdi>{mend}</bdi>
          {#if reader.editable}
            <button
              class="link"
              aria-label={t.mend.undoing(mend)}
              onclick={() => reader.mending.undo(id)}
            >
              {t.mend.undo}
            </button>
          {/if}
        </span>
      </li>
    {/each}
  {/if}
</ul>
<div class="actions">
  {#if reader.editable}
    <!-- Keyed by place, so that the focus stays when Mark done turns into Reopen. -->
    {#each statusMendsOf(reader.graph, claim).common as { label, icon, hint, fields }, index (index)}
      <button class="chip" title={hint} onclick={() => reader.mending.mend(fields, reader.graph)}>
        <i data-icon={icon}></i>{label}
      </button>
    {/each}
    <button class="chip" onclick={() => toggle("pinned")}>
      <i data-icon="pinned"></i>{mark === "pinned" ? t.unpin : t.pin}
    </button>
    <button class="chip" onclick={() => toggle("hidden")}>
      <i data-icon="hidden"></i>{mark === "hidden" ? t.unhide : t.hide}
    </button>
    <MenuButton subject={{ kind: "claim", id: claim.id }} />
  {/if}
  {@render children?.()}
</div>
{#if reader.live?.unsaved.has(`claim ${claim.id}`)}<p class="problem" role="alert">
    {t.notSaved}
  </p>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 2px 10px;
    font-size: 12px;
  }
  li {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: baseline;
  }
  .crossing {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    align-items: baseline;
    min-width: 0;
  }
  .footing {
    grid-column: 2;
  }
  li button:hover {
    color: var(--accent);
  }
  .link {
    margin-inline-start: 4px;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    margin-top: 6px;
  }
</style>
