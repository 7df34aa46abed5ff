<script lang="ts">
  import { branchPath, elbowPath, relationPath } from "../../protocol/layout/edges.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import { branchColour } from "../styles/branch-colour.ts";
  import type { MapState } from "./map-state.svelte.ts";
  import type { Placement } from "./placement.svelte.ts";

  const { map, placement }: { map: MapState; placement: Placement } = $props();
  const LANES = [10, 16, 22];
  const reader = getReader();
  const { boxes } = $derived(placement.placed);

  const branches = $derived(
    map.nodes.flatMap(({ id, parent, question, group, level }) => {
      const above = question ?? parent;
      const [from, to] = [above && boxes.get(above.id), boxes.get(id)];
      if (!from || !to) return [];
      const isTrunk = placement.isIndented && !parent?.parent;
      const isBelow = question !== undefined || level >= placement.arrangement.indentedFrom;
      const path = (isBelow ? elbowPath : branchPath)(from, to);
      return [{ id, path, colour: isTrunk ? "var(--muted)" : branchColour(group) }];
    }),
  );

  /** Conflicts are always drawn; other relations only for the selected claim. */
  const relations = $derived.by(() => {
    const claimBoxes = map.nodes.flatMap(
      ({ kind, id }) => (kind === "claim" && boxes.get(id)) || [],
    );
    const edge = claimBoxes.reduce((right, { x, width }) => Math.max(right, x + width), 0);
    const selected = map.connections.filter(
      ({ kind, type }) => kind === "claim" && type !== "contradicts",
    );
    const pairs = [
      ...reader.conflicts.map(([a, b]) => ({ ends: [a.id, b.id], isConflict: true })),
      ...selected.map(({ id }) => ({ ends: [map.selectedClaim?.id ?? "", id], isConflict: false })),
    ];
    return pairs
      .flatMap(({ ends, isConflict }) => {
        const [from, to] = ends.map((id) => boxes.get(id));
        return from && to ? [{ from, to, isConflict }] : [];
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
    stroke: var(--accent);
  }
</style>
