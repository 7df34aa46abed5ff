<!-- One file of the preview, which unfolds into the lines that go and come. -->
<script lang="ts">
  import type { RecordChange } from "../../../protocol/wire/records.ts";
  import { t } from "../../messages/index.ts";

  const { change, isOpen }: { change: RecordChange; isOpen: boolean } = $props();
  const { name, kind, oldName, keepsEdits, lines } = $derived(change);
  const words = t.records;
</script>

<details open={isOpen}>
  <summary>
    <i data-icon="next"></i>
    <bdi>{kind === "withdrawn" ? (oldName ?? name) : name}</bdi>
    <small class="muted">{words.kinds[kind]}</small>
  </summary>
  {#if oldName && kind !== "withdrawn"}<p class="muted">{words.was(oldName)}</p>{/if}
  {#if keepsEdits}<p class="muted">{words.keepsEdits}</p>{/if}
  {#if lines.length > 0}
    <div class={{ isNew: kind === "added" }}>
      {#each lines as { text, isAdded }, index (index)}
        <svelte:element this={isAdded ? "ins" : "del"}>{text}</svelte:element>
      {/each}
    </div>
  {:else if !oldName}<p class="muted">{words.onlyComments}</p>{/if}
</details>

<style>
  summary {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 8px 2px;
    outline-offset: -2px;
  }
  [open] i {
    rotate: 90deg;
  }
  bdi {
    flex: 1;
    font-weight: 550;
  }
  p,
  div {
    margin-bottom: 10px;
  }
  div {
    padding: 6px 0;
    border-radius: 7px;
    background: var(--wash);
    font: 12px/18px var(--mono);
  }
  ins,
  del {
    display: block;
    padding: 0 8px 0 24px;
    text-decoration: none;
    white-space: pre-wrap;
  }
  :is(ins, del)::before {
    float: left;
    margin-left: -16px;
  }
  ins::before {
    content: "+";
    color: var(--settled);
  }
  del {
    color: var(--danger);
  }
  del::before {
    content: "−";
  }
  .isNew ins {
    padding-left: 10px;
  }
  .isNew ins::before {
    content: none;
  }
</style>
