<script lang="ts">
  import type { Project, ProjectList } from "../../../protocol/wire/project.ts";
  import { t } from "../../messages/index.ts";
  import BoundedList from "./BoundedList.svelte";
  import { getProject } from "./context.ts";
  import ItemRow from "./ItemRow.svelte";
  import { wholesOf, type Whole } from "./wholes.ts";

  const { project }: { project: Project } = $props();
  const ORDER: ProjectList[] = ["rules", "decisions", "questions", "tasks", "ruledOut"];
  const AT_FIRST = 6;
  const PARTS_AT_FIRST = 3;
  const { unfolded } = getProject().place;

  const hasOpenPart = ({ parts }: Whole): boolean => parts.some(({ ref }) => unfolded.has(ref));
</script>

{#each ORDER.filter((list) => project[list].length > 0) as list (list)}
  {const wholes = $derived(wholesOf(project[list]))}
  <section class="tile" aria-labelledby="list-{list}">
    <h3>
      <span id="list-{list}">{t.projectPage.lists[list]}</span>
      <span class="muted">{wholes.length}</span>
    </h3>
    <BoundedList
      name={list}
      items={wholes}
      atFirst={AT_FIRST}
      keyOf={({ item }) => item.ref}
      matters={hasOpenPart}
    >
      {#snippet row({ item, parts })}
        <ItemRow {item} {list} />
        {#if parts.length > 0}
          <div class="parts">
            <BoundedList
              name="parts of {item.ref}"
              items={parts}
              atFirst={PARTS_AT_FIRST}
              keyOf={({ ref }) => ref}
            >
              {#snippet row(part)}<ItemRow item={part} {list} isPart />{/snippet}
            </BoundedList>
          </div>
        {/if}
      {/snippet}
    </BoundedList>
  </section>
{:else}
  <p class="muted">{t.projectPage.nothingHolds}</p>
{/each}

<style>
  section {
    margin-bottom: 10px;
  }
  h3 {
    margin-bottom: 2px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 650;
  }
  .parts {
    margin: -2px 0 4px 22px;
  }
</style>
