<script lang="ts">
  import { branchPath, elbowPath, relationPath } from "../../../protocol/layout/edges.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { branchColour } from "../parts/symbols.ts";
  import type { MapState } from "./map-state.svelte.ts";
  import type { MapNode } from "./nodes.ts";
  import type { Placement } from "./placement.svelte.ts";

  const { map, placement, drawn }: { map: MapState; placement: Placement; drawn: MapNode[] } =
    $props();
  const LANES = [6, 10, 14];
  /** In a large map, longer lines only pile up beside claims that they have nothing to do with. */
  const LONGEST_CONFLICT_PX = 600;
  const reader = getReader();
  const { boxes } = $derived(placement.placed);

  const drawnIds = $derived(new Set(drawn.map(({ id }) => id)));
  /** The branches to a node's first and last child stand for all those that leave the view. */
  const reached = $derived(
    new Set(
      drawn.flatMap((node) => {
        const hung = node.children.filter(({ under }) => !under);
        return [node, ...hung.slice(0, 1), ...hung.slice(-1)];
      }),
    ),
  );

  const branches = $derived(
    [...reached].flatMap(({ id, parent, under, group, level }) => {
      const above = under ?? parent;
      const [from, to] = [above && boxes.get(above.id), boxes.get(id)];
      if (!from || !to) return [];
      const isTrunk = placement.isIndented && !parent?.parent;
      const isBelow = under !== undefined || level >= placement.arrangement.indentedFrom;
      const path = (isBelow ? elbowPath : branchPath)(from, to);
      return [{ id, path, colour: isTrunk ? "var(--muted)" : branchColour(group) }];
    }),
  );

  /** Conflicts are drawn unasked; other relations only for the selected claim. */
  const relations = $derived.by(() => {
    const claimBoxes = drawn.flatMap(({ kind, id }) => (kind === "claim" && boxes.get(id)) || []);
    const edge = claimBoxes.reduce((right, { x, width }) => Math.max(right, x + width), 0);
    const selectedId = map.selectedClaim?.id ?? "";
    const linkedIds = new Set(
      map.connections.flatMap(({ kind, type, id }) =>
        kind === "claim" && type !== "contradicts" ? id : [],
      ),
    );
    const pairs = [
      ...reader.conflicts.map(([a, b]) => ({ ends: [a.id, b.id], isConflict: true })),
      ...[...linkedIds].map((id) => ({ ends: [selectedId, id], isConflict: false })),
    ];
    return pairs
      .filter(({ ends }) => ends.some((id) => drawnIds.has(id)))
      .flatMap(({ ends, isConflict }) => {
        const [from, to] = ends.map((id) => boxes.get(id));
        if (!from || !to) return [];
        const isFar = placement.isLarge && Math.abs(from.y - to.y) > LONGEST_CONFLICT_PX;
        return isFar && !ends.includes(selectedId) ? [] : [{ from, to, isConflict }];
      })
      .map(({ from, to, isConflict }, index) => ({
        isConflict,
        path: relationPath(from, to, edge + (LANES[index % LANES.length] ?? 0)),
      }));
  });
</script>

<svg aria-hidden="true">
  {#each branches as { id, path, colour } (id)}
    <path d={path} style:stroke="color-mix(in srgb, {colour} 38%, var(--page))" />
  {/each}
  {#each relations as { path, isConflict }, index (index)}
    <path d={path} class={isConflict ? "conflict" : "relation"} />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: none;
    stroke-width: 1.5;
  }
  path {
    transition:
      d var(--motion),
      opacity var(--motion);
  }
  @starting-style {
    path {
      opacity: 0;
    }
  }
  .conflict {
    stroke: var(--danger);
    stroke-dasharray: 4 3;
  }
  .relation {
    stroke: color-mix(in srgb, var(--accent) 65%, var(--page));
  }
</style>
