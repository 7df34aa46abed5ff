<!-- What an update of the records writes. It stands still while it is read, and only that is written. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { CanvasError } from "../../../protocol/base/errors.ts";
  import type { RecordsReport } from "../../../protocol/wire/records.ts";
  import { ROUTES } from "../../../protocol/wire/routes.ts";
  import { patch } from "../../connection/api.ts";
  import { t } from "../../messages/index.ts";
  import { causeOf } from "../../messages/trouble.ts";
  import Dialog from "../parts/Dialog.svelte";
  import { getProject } from "./context.ts";
  import RecordChange from "./RecordChange.svelte";

  interface Props {
    first: RecordsReport;
    look: () => Promise<RecordsReport | undefined>;
    onclose: () => void;
  }

  const { first, look, onclose }: Props = $props();
  const OPEN_AT_ONCE = 4;
  const { key } = getProject();
  const words = t.records;
  let dialog: Dialog;
  let shown = $state.raw(untrack(() => first));
  let problem = $state<string>();
  let isWriting = $state(false);

  async function write(): Promise<void> {
    if (isWriting) return;
    [isWriting, problem] = [true, undefined];
    try {
      await patch(ROUTES.updateRecords, { key }, { seen: shown.seen });
      await look();
      dialog?.close();
    } catch (error) {
      const hasChanged = error instanceof CanvasError && error.code === "outdated";
      shown = (await look()) ?? shown;
      problem = hasChanged ? words.hasChanged : causeOf(error);
      // Another run has written it meanwhile.
      if (shown.changes.length === 0) dialog?.close();
    }
    isWriting = false;
  }
</script>

<Dialog bind:this={dialog} title={words.title} kind="sheet" {onclose}>
  <p class="muted">{words.into} <bdi>{shown.folder}</bdi> · {words.noCommit}</p>
  <ul>
    {#each shown.changes as change (change.name)}
      <li><RecordChange {change} isOpen={shown.changes.length <= OPEN_AT_ONCE} /></li>
    {/each}
  </ul>
  {#each shown.stranded as name (name)}<p class="muted">{words.stranded(name)}</p>{/each}
  {#if shown.removesText}<p class="muted">{words.history}</p>{/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <footer>
    <button class="button" onclick={() => dialog.close()}>{t.cancel}</button>
    <button class="button main" aria-busy={isWriting} onclick={write}>
      {words.write(shown.changes.length)}
    </button>
  </footer>
</Dialog>

<style>
  ul {
    flex: 1;
    overflow-y: auto;
    border-block: 1px solid var(--line);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  footer {
    display: flex;
    gap: 8px;
    justify-content: end;
    padding-top: 4px;
  }
  footer .button {
    height: 32px;
    padding-inline: 14px;
  }
  .button.main {
    background: var(--accent);
    color: var(--on-fill);
  }
</style>
