<!-- One format at a time: what will leave, what will not, and the ways out. -->
<script lang="ts">
  import { getAbortSignal } from "svelte";
  import { EXPORT_FORMATS, type ExportFormat } from "../../../protocol/base/vocabulary.ts";
  import { ROUTES } from "../../../protocol/wire/routes.ts";
  import type { LeftOut } from "../../../protocol/wire/sharing.ts";
  import { ask, send } from "../../connection/api.ts";
  import type { LiveCanvas } from "../../connection/live-canvas.svelte.ts";
  import { causeOf } from "../../messages/trouble.ts";
  import { language as lang, t } from "../../messages/index.ts";
  import ExportPreview from "./ExportPreview.svelte";
  import GateChanges from "./GateChanges.svelte";
  import { OUTLETS, type Outcome } from "./outlets.ts";

  let { live, format = $bindable() }: { live: LiveCanvas; format: ExportFormat } = $props();
  const revision = $derived(live.session.revision);
  const [name, use] = $derived(t.formats[format]);
  let loaded = $state.raw<{ format: ExportFormat; content: string; leftOut: LeftOut }>();
  let problem = $state<string>();
  let outcome = $state.raw<Outcome>();
  const preview = $derived(loaded?.format === format ? loaded : undefined);

  async function load(format: ExportFormat, signal: AbortSignal): Promise<void> {
    try {
      const [content, leftOut] = await Promise.all([
        send(ROUTES.export, { id: live.id, format, lang }).then((response) => response.text()),
        ask(ROUTES.leftOut, { id: live.id }),
      ]);
      if (!signal.aborted) [loaded, problem] = [{ format, content, leftOut }, undefined];
    } catch (error) {
      if (!signal.aborted) [loaded, problem] = [undefined, causeOf(error)];
    }
  }

  async function leaveBy(outlet: keyof typeof OUTLETS): Promise<void> {
    outcome = undefined;
    outcome = await OUTLETS[outlet](live.id, format).catch((error) => ({
      message: `${t.sharing.failed[outlet]} ${causeOf(error)}`,
      failed: true,
    }));
  }

  $effect(() => {
    // Again after each change, and when the server is back.
    void [revision, live.elsewhereState, live.status];
    void load(format, getAbortSignal());
  });
</script>

<div class="formats" role="radiogroup" aria-label={t.sharing.format}>
  {#each EXPORT_FORMATS as each (each)}
    <label class="chip">
      <input
        type="radio"
        name="format"
        value={each}
        bind:group={format}
        onchange={() => (outcome = undefined)}
      />
      {t.formats[each][0]}
    </label>
  {/each}
</div>
<p class="muted">{use}</p>
{#if live.replayedTurns !== undefined}<p class="caution">{t.sharing.isPresent}</p>{/if}
{#key format}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
  <section aria-label={t.sharing.preview} tabindex="0">
    {#if preview}
      <ExportPreview {format} content={preview.content} />
    {:else}
      <p class="muted">{problem ? `${t.sharing.failed.preview} ${problem}` : t.sharing.loading}</p>
    {/if}
  </section>
{/key}
<div aria-live="polite">
  {#if format === "json"}
    <p class="caution">{t.sharing.jsonWarning}</p>
  {:else if loaded}
    <p class="muted">{t.sharing.leftOut(loaded.leftOut)}</p>
    {#if loaded.leftOut.credentials > 0}<p class="caution">{t.sharing.masked}</p>{/if}
  {/if}
</div>
{#if format !== "json" && loaded?.leftOut.changes.length}<GateChanges
    changes={loaded.leftOut.changes}
  />{/if}
<div class="outlets">
  {#each ["copy", "download", "save"] as const as outlet (outlet)}
    <button class="button" aria-label="{t[outlet]} {name}" onclick={() => leaveBy(outlet)}>
      {t[outlet]}
    </button>
  {/each}
</div>
<div role="status">
  <p class={outcome?.failed ? "problem" : "muted"}>{outcome?.message ?? t.sharing.saveHint}</p>
  {#if outcome?.text}<pre
      class="verbatim"
      {@attach (node) => void getSelection()?.selectAllChildren(node)}>{outcome.text}</pre>{/if}
</div>

<style>
  .formats {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  @media (width < 760px) {
    .formats {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
    }
  }
  label {
    position: relative;
  }
  input {
    position: absolute;
    inset: -1px;
    width: auto;
    height: auto;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }
  section {
    flex: 1;
    min-height: 96px;
    padding: 8px 10px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--page);
  }
  .caution {
    padding: 5px 8px;
    border-radius: 6px;
    background: var(--caution-wash);
    color: var(--caution);
    font-size: 12px;
  }
  .outlets {
    display: flex;
    gap: 8px;
  }
  .button {
    flex: 0 1 130px;
    height: 32px;
    background: var(--accent-wash);
    color: var(--accent);
  }
  .button:hover {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  pre {
    max-height: 72px;
    margin-top: 6px;
    overflow: hidden;
    user-select: all;
  }
</style>
