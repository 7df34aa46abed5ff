<!-- Opens the list of topics, and steps from it into one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Topic } from "../../../protocol/graph/graph.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { MARGIN } from "./arrangement.ts";
  import { regionAt, regionsOf } from "./bearings.ts";
  import { reaches } from "./drawn.ts";
  import type { MapPlace } from "./map-place.svelte.ts";
  import { nodeIdOf } from "./nodes.ts";
  import TopicList from "./TopicList.svelte";

  let { place, isOpen = $bindable() }: { place: MapPlace; isOpen: boolean } = $props();
  const { map, placement, camera } = $derived(place);
  const reader = getReader();
  let enteredId = $state<string>();
  let opener: Element | null = null;

  const currentId = $derived.by(() => {
    const { boxes } = placement.placed;
    const { sight } = camera;
    const active = boxes.get(map.activeId ?? "");
    const y = active && reaches(sight, active) ? active.y : (sight.top + sight.bottom) / 2;
    return regionAt(regionsOf(map.nodes[0], boxes), y)?.node.branch.topic.id;
  });

  function toggle(): void {
    isOpen = !isOpen;
    if (isOpen) opener = document.activeElement;
    else if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  function enter({ id }: Topic): void {
    isOpen = false;
    map.foldedTopicIds.delete(id);
    map.expandedTopicIds.add(id);
    reader.showOnMap({ kind: "topic", id });
    enteredId = nodeIdOf(reader.graph, { kind: "topic", id });
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (key.toLowerCase() !== "t" || ctrlKey || metaKey || altKey) return;
    if (document.querySelector("dialog, [role=menu]")) return;
    if (reader.isWide || reader.view === "map") toggle();
  }

  // The list gives way to whatever is pointed at on the map behind it.
  $effect(() => {
    void [reader.selection, map.activeId];
    isOpen = false;
  });

  // An outline's claims stand below their topic, and a column's on both sides of it.
  $effect(() => {
    const { nodes, boxes } = placement.placed;
    const box = enteredId !== undefined && boxes.get(enteredId);
    if (!box || nodes !== map.nodes) return;
    untrack(() => {
      enteredId = undefined;
      const wanted = placement.isIndented ? MARGIN : placement.viewport.height / 2;
      camera.scrollBy(0, camera.transform.applyY(box.y) - wanted);
    });
  });
</script>

<svelte:window {onkeydown} />

<button class="button" aria-expanded={isOpen} title="{t.way.keys.topics} (T)" onclick={toggle}>
  <i data-icon="topics"></i>{t.way.topics}
</button>
{#if isOpen}<TopicList {currentId} onenter={enter} onclose={toggle} />{/if}
