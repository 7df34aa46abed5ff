<script lang="ts">
  import { addTo } from "../../../protocol/base/collections.ts";
  import type { Match, SearchResult } from "../../../protocol/wire/library.ts";
  import { dayAt } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import { linkTo } from "../../connection/address.ts";
  import CanvasGroup, { type Place } from "./CanvasGroup.svelte";

  const { result }: { result: SearchResult } = $props();

  function byCanvas(matches: Match[]): Map<string, Match[]> {
    const groups = new Map<string, Match[]>();
    for (const match of matches) addTo(groups, match.canvasId, match);
    return groups;
  }

  function placeOf(match: Match): Place {
    const { canvasId, kind, id, text, ranges } = match;
    const place =
      kind === "canvas" ? "" : `&${kind === "claim" ? kind : "turn"}=${encodeURIComponent(id)}`;
    return {
      href: linkTo(canvasId) + place,
      text,
      ranges,
      note: notesOn(match).filter(Boolean).join(" · "),
    };
  }

  function notesOn(match: Match): (string | false | undefined)[] {
    if (match.kind === "canvas") return [t.titleAndOverview];
    if (match.kind === "claim")
      return [
        { user: t.yourClaim, accepted: t.accepted, assistant: t.byAssistant }[match.author],
        match.status !== "active" && t.status[match.status],
      ];
    return [
      match.kind === "turn" ? t.you : t.assistant,
      t.turn(match.number),
      dayAt(match.at),
      !match.picked && (match.awaiting ? t.notMapped : t.notPicked),
    ];
  }
</script>

<p class="muted" role="status">
  {#if result.total === 0}{t.noMatch}
  {:else if result.isPartial}{t.noCompleteMatch}
  {:else}{t.matchesShown(result.matches.length, result.total)}{/if}
</p>
{#each byCanvas(result.matches) as [id, matches] (id)}
  <CanvasGroup title={matches[0]?.canvasTitle ?? ""} places={matches.map(placeOf)} />
{/each}
