<script lang="ts">
  import { hasFallen } from "../../../protocol/base/vocabulary.ts";
  import type { ProjectItem, ProjectList } from "../../../protocol/wire/project.ts";
  import { calendarDay } from "../../messages/dates.ts";
  import { t } from "../../messages/index.ts";
  import Wording from "../parts/Wording.svelte";
  import { getProject } from "./context.ts";
  import Source from "./Source.svelte";
  import Unfolding from "./Unfolding.svelte";

  interface Props {
    item: ProjectItem;
    list: ProjectList;
    /** A part leaves unsaid what its whole says just above. */
    isPart?: boolean;
  }

  const { item, list, isPart = false }: Props = $props();
  const { changes, place } = getProject();
  const { text, shaken, owner, due, successor, reasons } = $derived(item);
  const isFallen = $derived(hasFallen(item));
  const icon = $derived.by(() => {
    if (isPart) return "response";
    if (isFallen) return item.status === "rejected" ? "rejected" : "fallen";
    return list === "decisions" ? "decision" : item.type;
  });
</script>

<Unfolding key={item.ref} {item}>
  {#snippet sign()}
    {#if list === "tasks"}
      {const isTicked = $derived(changes.pending.has(item.ref))}
      <button
        class="tick"
        role="checkbox"
        aria-checked={isTicked}
        aria-label={t.mend.done + t.colon + text}
        title={t.mend.done}
        onclick={() => changes.setStatus(item, "done")}
      >
        <i data-icon={isTicked ? "done" : "action"}></i>
      </button>
    {:else}<i data-icon={icon}></i>{/if}
  {/snippet}
  <span class={{ main: list === "decisions" && !isPart }} dir="auto">
    {#if isFallen}<s><Wording {text} /></s>{:else}<Wording {text} />{/if}
    {#if shaken}<span class="tag shaken">
        <i data-icon="shaken"></i>{shaken === "fell" ? t.shaken : t.choiceChanged}
      </span>{/if}
    {#if item.conflicts?.length}<span class="tag conflict">
        <i data-icon="conflict"></i>{t.conflict}
      </span>{/if}
    {#if item.isAssistants}<span class="tag assistant">
        <i data-icon="assistant"></i>{t.assistant}
      </span>{/if}
  </span>
  <!-- Unfolded, it says all this at length. -->
  {#if isFallen && !isPart && !place.unfolded.has(item.ref)}
    {#if successor?.text}<span class="note">
        <b>{t.relation.supersedes[1] + t.colon}</b><bdi><Wording text={successor.text} /></bdi>
      </span>{/if}
    {#if reasons[0]}<span class="note">
        <b>{t.why + t.colon}</b><bdi><Wording text={reasons[0]} /></bdi>
      </span>
    {:else if item.quote}<q class="two-lines note" dir="auto">
        <Wording text={item.quote} />
      </q>{/if}
  {/if}
  {#if !isPart}
    <span class="facts">
      {#if owner}<span class="note"><b>{t.owner + t.colon}</b><bdi>{owner}</bdi></span>{/if}
      {#if due}<span class="note">
          <b>{t.due + t.colon}</b><time datetime={due}>{calendarDay(due)}</time>
        </span>{/if}
      <Source origin={item.fellIn ?? item} />
    </span>
  {/if}
</Unfolding>

<style>
  [data-icon="response"],
  [data-icon="fallen"],
  [data-icon="rejected"],
  .tick,
  b {
    color: var(--muted);
  }
  [data-icon="decision"] {
    color: var(--accent);
  }
  [data-icon="rule"] {
    color: var(--rule);
  }
  [data-icon="question"] {
    color: var(--caution);
  }
  .tick {
    display: grid;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    place-items: center;
  }
  .tick i {
    width: 16px;
    height: 16px;
  }
  .tick:is(:hover, [aria-checked="true"]) {
    color: var(--settled);
  }
  .main {
    font-weight: 600;
  }
  .note {
    font-size: 12px;
  }
  b {
    font-weight: 400;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    column-gap: 12px;
  }
</style>
