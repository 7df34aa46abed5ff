<script lang="ts">
  import { topicTitle } from "../../../protocol/graph/words.ts";
  import ClaimLabel from "../claims/ClaimLabel.svelte";
  import Quote from "../claims/Quote.svelte";
  import UnmappedReply from "../claims/UnmappedReply.svelte";
  import CrossingList from "../claims/CrossingList.svelte";
  import { crossingsOf } from "../claims/crossings.ts";
  import MarkedText from "../parts/MarkedText.svelte";
  import MendedMark from "../mends/MendedMark.svelte";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { branchColour } from "../parts/symbols.ts";
  import { toggleHidden, type MapState } from "./map-state.svelte.ts";
  import type { MapNode } from "./nodes.ts";
  import type { Placement } from "./placement.svelte.ts";

  interface Props {
    node: MapNode;
    map: MapState;
    placement: Placement;
    isActive: boolean;
    isSelected: boolean;
    /** Related to the selected claim. */
    isLit: boolean;
    onactivate: () => void;
    onfocus: () => void;
  }

  const { node, map, placement, isActive, isSelected, isLit, onactivate, onfocus }: Props =
    $props();
  const reader = getReader();
  /** Every revision makes the nodes anew, but a label need follow only its claim. */
  const claim = $derived(node.kind === "claim" ? node.claim : undefined);
  const isUnfolded = $derived(node.expanded);
  const position = $derived(placement.positionOf(node));
  /** Claims fill a narrow map, so there all but the selected one pan it. One that hangs follows its parent. */
  const isMovable = $derived(
    claim && !node.under && reader.editable && (isSelected || !placement.isIndented),
  );
  let element: HTMLElement;

  /** A badge acts for its node, so the node keeps the focus and stays where it is. */
  function onBadge(event: MouseEvent, action: (node: MapNode) => void): void {
    event.stopPropagation();
    element.focus({ preventScroll: true });
    reader.mapHold.take();
    action(node);
  }
</script>

{#snippet more(label: string, meaning: string)}
  {#if node.more > 0}
    <button
      class="badge"
      tabindex="-1"
      title={meaning}
      onclick={(event) => onBadge(event, (of) => map.showMore(of))}
    >
      {label}
    </button>
  {/if}
{/snippet}

{#snippet folded(icon: "hidden" | "fallen", count: number, isShown: boolean)}
  {#if count > 0}
    {const label = $derived(icon === "hidden" ? t.hiddenClaims(count) : t.fallen(count))}
    <button
      class="badge quiet"
      tabindex="-1"
      aria-label={label}
      aria-pressed={isShown}
      title={label}
      onclick={(event) =>
        onBadge(event, (of) => (icon === "hidden" ? toggleHidden(map) : map.toggleFallen(of)))}
    >
      <i data-icon={icon}></i>{count}
    </button>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_click_events_have_key_events (the tree handles the keys) -->
<div
  bind:this={element}
  data-node-id={node.id}
  data-movable={isMovable ? "" : undefined}
  role="treeitem"
  aria-level={node.level}
  aria-posinset={node.position}
  aria-setsize={node.parent?.children.length ?? 1}
  aria-expanded={node.expanded}
  aria-selected={isSelected}
  tabindex={isActive ? 0 : -1}
  class={[
    "node",
    node.kind,
    claim?.outcome,
    claim?.status === "active" && claim.type,
    {
      parked: claim?.status === "parked",
      indented: placement.isIndented,
      lit: isLit,
      unplaced: !placement.placed.boxes.has(node.id),
      unquoted: claim?.evidence.length === 0,
      replied: node.kind === "quote" && node.evidence.voice === "assistant",
      "leads-nowhere": node.kind === "quote" && !reader.canShow(node.evidence),
    },
  ]}
  style:--branch={branchColour(node.group)}
  style:--widest="{placement.widestOf(node)}px"
  style:transform="translate({position?.x ?? 0}px, {position?.y ?? 0}px)"
  onclick={onactivate}
  {onfocus}
  {@attach placement.measure}
>
  {#if node.kind === "canvas"}<div>
      <bdi><MarkedText text={reader.graph.title || t.untitled} /></bdi>
      {@render more(
        `+${t.way.topicCount(node.more)}`,
        `${t.moreClaims(node.moreClaims)} ${t.moreTopics(node.more)}`,
      )}
      {@render folded("hidden", node.hidden, map.statuses.has("hidden"))}
    </div>
  {:else if node.kind === "topic"}
    {const { topic, fallen } = $derived(node.branch)}
    <div>
      <bdi><MarkedText text={topicTitle(topic, t)} /></bdi>
      {#if reader.live?.mergesInto(topic.id).length}<MendedMark />{/if}
      {@render more(`+${node.more}`, t.moreClaims(node.more))}
      {@render folded("fallen", fallen, map.fallenTopicIds.has(topic.id))}
      {@render folded("hidden", node.branch.hidden, map.statuses.has("hidden"))}
    </div>
  {:else if claim}
    <ClaimLabel
      {claim}
      countsSources
      compact={!isUnfolded}
      {isUnfolded}
      isHung={node.under !== undefined}
      isNearby={({ id }) =>
        Boolean(node.parent?.children.some((other) => other.id === id && other.under === node))}
    >
      {#snippet badge()}{@render more(`+${node.more}`, t.moreClaims(node.more))}{/snippet}
      <CrossingList
        crossings={crossingsOf(reader.graph, claim, reader.revivedBy(claim))}
        {isUnfolded}
        tabindex={-1}
      />
      <UnmappedReply {claim} tabindex={-1} />
    </ClaimLabel>
    {#if map.isChanged(node)}<span
        class="changed"
        role="img"
        aria-label={t.changed}
        title={t.changed}
      ></span>{/if}
  {:else if node.kind === "quote"}<div>
      <Quote
        evidence={node.evidence}
        namesUser={node.claim.proposals.length + node.claim.reports.length > 0}
      />
      {@render more(t.older(node.more), t.showAll)}
    </div>
  {/if}
</div>

<style>
  .node {
    /* The wide map may be framed a little under full size, which must leave 12 px. */
    --small: 13px;
    position: absolute;
    top: 0;
    left: 0;
    width: max-content;
    max-width: var(--widest);
    padding: 4px 8px;
    border: 1px solid transparent;
    border-radius: 8px;
    line-height: 18px;
    cursor: pointer;
    transition:
      transform var(--motion),
      opacity var(--motion);
  }
  .indented {
    --small: 12px;
  }
  [data-movable] {
    user-select: none;
  }
  .unplaced {
    opacity: 0;
  }
  .canvas {
    padding: 8px 10px;
    border-radius: 11px;
    background: var(--root);
    box-shadow: 0 3px 10px rgb(var(--shadow-ink) / 22%);
    color: var(--on-root);
    font-weight: 600;
    text-wrap: balance;
  }
  .canvas.indented {
    padding: 6px 10px;
  }
  .topic {
    background: color-mix(in srgb, var(--branch) 9%, var(--card));
    border-color: color-mix(in srgb, var(--branch) 28%, var(--card));
    color: var(--branch);
    font-weight: 600;
  }
  .topic[aria-expanded="false"] {
    box-shadow:
      3px 3px 0 -1px var(--card),
      3px 3px 0 color-mix(in srgb, var(--branch) 35%, var(--card));
  }
  .claim {
    width: var(--widest);
    border-color: var(--line);
    background: var(--card);
    box-shadow: var(--lift);
  }
  .chosen {
    border-color: var(--accent);
    box-shadow: inset 3px 0 0 var(--accent);
  }
  .constraint {
    box-shadow: inset 3px 0 0 var(--constraint);
  }
  .rule {
    box-shadow: inset 3px 0 0 var(--rule);
  }
  .rejected,
  .parked {
    background: none;
    box-shadow: none;
  }
  .unquoted {
    border: 1px dashed var(--assistant);
    background: none;
    box-shadow: none;
  }
  .quote {
    background: var(--highlight);
  }
  .replied {
    border: 1px dashed var(--assistant-line);
    background: var(--card);
  }
  .leads-nowhere {
    cursor: default;
  }
  .node:hover:where(:not(.leads-nowhere)),
  .lit {
    border-color: var(--branch);
  }
  .lit {
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--branch) 16%, transparent);
  }
  .node[aria-selected="true"] {
    border-color: var(--branch);
    box-shadow: 0 0 0 1px var(--branch);
  }
  .changed {
    position: absolute;
    top: -4px;
    right: -4px;
    width: 11px;
    height: 11px;
    border: 2px solid var(--page);
    border-radius: 50%;
    background: var(--accent);
  }
  .badge {
    display: inline-flex;
    gap: 2px;
    align-items: center;
    padding: 0 5px;
    border-radius: 9px;
    background: var(--card);
    color: var(--branch);
    font-size: var(--small);
    font-weight: 550;
    vertical-align: top;
    white-space: nowrap;
  }
  .claim .badge {
    background: var(--wash);
  }
  .badge i {
    width: 12px;
    height: 12px;
  }
  .quiet {
    color: var(--muted);
  }
  .badge:hover,
  .badge[aria-pressed="true"] {
    box-shadow: 0 0 0 1px currentColor;
  }
</style>
