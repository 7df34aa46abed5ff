<script lang="ts">
  import { EXPORT_FORMATS, type ExportFormat } from "../../protocol/vocabulary.ts";
  import { CanvasError } from "../../protocol/wire/errors.ts";
  import { pathTo, ROUTES } from "../../protocol/wire/routes.ts";
  import { ask, send } from "../connection/api.ts";
  import { language as lang, t } from "../messages/index.ts";
  import Dialog from "./Dialog.svelte";

  interface Outcome {
    message: string;
    /** Shown selected, for a pane that has no clipboard. */
    text?: string;
    failed?: boolean;
  }

  const { id }: { id: string } = $props();
  let isOpen = $state(false);
  let outcome = $state.raw<Outcome>();

  async function copy(format: ExportFormat): Promise<Outcome> {
    const text = await (await send(ROUTES.export, { id, format, lang })).text();
    try {
      await navigator.clipboard.writeText(text);
      return { message: t.copied };
    } catch {
      return { message: t.copyByHand, text };
    }
  }

  async function save(format: ExportFormat): Promise<Outcome> {
    return { message: t.savedTo, text: (await ask(ROUTES.saveExport, { id, format, lang })).path };
  }

  async function report(action: Promise<Outcome>): Promise<void> {
    outcome = undefined;
    outcome = await action.catch((error) => ({
      message: error instanceof CanvasError ? error.message : t.offline.advice,
      failed: true,
    }));
  }
</script>

<button
  class="button"
  aria-label={t.export}
  aria-haspopup="dialog"
  title={t.export}
  onclick={() => (isOpen = true)}
>
  <i data-icon="export"></i><span class="label">{t.export}</span>
</button>

{#if isOpen}
  <Dialog title={t.export} onclose={() => ((isOpen = false), (outcome = undefined))}>
    <ul>
      {#each EXPORT_FORMATS as format (format)}
        {const [name, use] = $derived(t.formats[format])}
        <li>
          <p><b>{name}</b><span class="muted">{use}</span></p>
          <button class="button" aria-label="{t.copy} {name}" onclick={() => report(copy(format))}>
            {t.copy}
          </button>
          <a
            class="button"
            aria-label="{t.download} {name}"
            href={pathTo(ROUTES.export, { id, format, lang })}
            download
          >
            {t.download}
          </a>
          <button class="button" aria-label="{t.save} {name}" onclick={() => report(save(format))}>
            {t.save}
          </button>
        </li>
      {/each}
    </ul>
    <div role="status">
      <p class={outcome?.failed ? "problem" : "muted"}>{outcome?.message ?? t.exportHint}</p>
      {#if outcome?.text}<pre
          {@attach (node) => void getSelection()?.selectAllChildren(node)}>{outcome.text}</pre>{/if}
    </div>
  </Dialog>
{/if}

<style>
  @media (width < 560px) {
    .label {
      display: none;
    }
  }
  li {
    display: flex;
    align-items: center;
    padding: 7px 0;
    border-bottom: 1px solid var(--line);
  }
  li p {
    display: grid;
    flex: 1;
  }
  li .button {
    color: var(--accent);
  }
  b {
    font-weight: 600;
  }
  div {
    margin-top: 10px;
  }
  pre {
    max-height: 120px;
    margin-top: 6px;
    padding: 6px 8px;
    overflow: hidden;
    border-radius: 6px;
    background: var(--wash);
    font-size: 12px;
    white-space: pre-wrap;
    user-select: all;
  }
</style>
