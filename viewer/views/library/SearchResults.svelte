<script lang="ts">
  import { addTo } from "../../../protocol/base/collections.ts";
  import { clip } from "../../../protocol/base/text.ts";
  import type { Match, SearchResult } from "../../../protocol/wire/library.ts";
  import { dayAt } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import CanvasGroup, { type Place } from "./CanvasGroup.svelte";
  import { linkToMatch } from "./links.ts";

  const SUCCESSOR_CHARACTERS = 80;

  const { result }: { result: SearchResult } = $props();
  const words = t.searchResult;

  function byCanvas(matches: Match[]): Map<string, Match[]> {
    const groups = new Map<string, Match[]>();
    for (const match of matches) addTo(groups, match.canvasId, match);
    return groups;
  }

  function placeOf(match: Match): Place {
    const { text, ranges } = match;
    const successor = match.kind === "canvas" ? undefined : match.successor;
    return {
      href: linkToMatch(match),
      text,
      ranges,
      note: [
        ...notesOn(match),
        successor && words.now(clip(successor.text, SUCCESSOR_CHARACTERS)),
        match.isLeftOut && words.leftOut,
      ]
        .filter(Boolean)
        .join(" · "),
    };
  }

  function notesOn(match: Match): (string | false | undefined)[] {
    if (match.kind === "canvas") return [t.titleAndOverview, dayAt(match.at)];
    if (match.kind === "claim")
      return [
        t.type[match.type],
        match.status === "active" && match.outcome
          ? { ...t.outcome, rejected: t.notChosen }[match.outcome]
          : t.status[match.status],
        { user: t.yourClaim, accepted: t.accepted, assistant: t.byAssistant }[match.author],
        dayAt(match.at),
      ];
    return [
      match.kind === "turn" ? t.you : t.assistant,
      t.turn(match.number),
      dayAt(match.at),
      !match.picked && (match.awaiting ? t.notMapped : t.notPicked),
      match.isOutdated && t.noLongerHolds,
    ];
  }
</script>

<p class="muted" role="status">
  {#if result.total === 0}{t.noResult}
  {:else if result.isPartial}{t.noCompleteMatch}
  {:else}{t.matchesShown(result.matches.length, result.total)}{/if}
</p>
{#each byCanvas(result.matches) as [id, matches] (id)}
  <CanvasGroup title={matches[0]?.canvasTitle ?? ""} places={matches.map(placeOf)} />
{/each}
