<script lang="ts" module>
  import type { TurnView } from "../../../protocol/graph/graph.ts";

  export type Target = { turn: TurnView } | { text: string } | { credentialsOf: string };
</script>

<script lang="ts">
  import { getAbortSignal, untrack } from "svelte";
  import { CanvasError } from "../../../protocol/base/errors.ts";
  import { ROUTES } from "../../../protocol/wire/routes.ts";
  import type { ErasureReport, ErasureRequest } from "../../../protocol/wire/sharing.ts";
  import { ask } from "../../connection/api.ts";
  import type { LiveCanvas } from "../../connection/live-canvas.svelte.ts";
  import { causeOf } from "../../messages/trouble.ts";
  import { t } from "../../messages/index.ts";
  import { address } from "../../connection/address.ts";
  import Dialog from "../parts/Dialog.svelte";
  import ErasurePreview from "./ErasurePreview.svelte";

  interface Props {
    live: LiveCanvas;
    target: Target;
    onclose: (isErased: boolean) => void;
  }

  const { live, target, onclose }: Props = $props();
  const words = t.erasing;
  const erasedAtOpening = untrack(() => live.session.erasedAt);
  const turn = $derived("turn" in target ? target.turn : undefined);
  /** An erasure has landed since, and may have taken what the preview shows. */
  const isOutdated = $derived(live.session.erasedAt !== erasedAtOpening);
  let dialog: Dialog;
  let chosenWords = $state<string[]>([]);
  let everywhere = $state(false);
  let shown = $state.raw<{ request: ErasureRequest; preview: ErasureReport }>();
  let offered = $state.raw<ErasureReport["remaining"]>();
  let problem = $state<string>();
  let stage = $state<"asking" | "erasing" | "failed" | "erased">("asking");
  let refusals = $state(0);
  const request: ErasureRequest = $derived(
    "turn" in target
      ? { turnId: target.turn.id, words: [...chosenWords], everywhere }
      : { ...target, everywhere },
  );

  function send(body: ErasureRequest): Promise<ErasureReport> {
    const values = { id: live.id, key: address.libraryKey ?? undefined };
    return ask(ROUTES.erase, values, { body: JSON.stringify(body) });
  }

  async function look(request: ErasureRequest, signal: AbortSignal): Promise<void> {
    try {
      const preview = await send({ ...request, dryRun: true });
      if (signal.aborted) return;
      shown = { request, preview };
      offered ??= preview.remaining;
    } catch (error) {
      if (signal.aborted) return;
      const isTooShort = !turn && error instanceof CanvasError && error.code === "bad_request";
      problem = isTooShort ? words.tooShort : causeOf(error);
    }
  }

  async function erase(): Promise<void> {
    if (stage === "erasing" || shown?.request !== request) return;
    [stage, problem] = ["erasing", undefined];
    try {
      await send({ ...request, seen: shown.preview.seen });
      stage = "erased";
      dialog?.close();
    } catch (error) {
      const hasChanged = error instanceof CanvasError && error.code === "outdated";
      [stage, problem] = ["failed", hasChanged ? words.hasChanged : causeOf(error)];
      refusals++;
    }
  }

  $effect(() => {
    void refusals;
    void look(request, getAbortSignal());
  });

  $effect(() => {
    // Its own erasure may yet fail on a copy, which the user must see.
    if (isOutdated && stage === "asking") dialog.close();
  });
</script>

<Dialog
  bind:this={dialog}
  title={turn
    ? words.turnTitle(turn.number)
    : "text" in target
      ? words.textTitle
      : words.credentialTitle}
  kind="question"
  onclose={() => onclose(stage === "erased")}
>
  <p aria-live="polite" class={{ muted: !shown }}>
    {#if shown}
      {(turn ? words.turnPlaces : words.textPlaces)(shown.preview.places)}
    {:else if !problem}
      {words.counting}
    {/if}
  </p>
  {#if shown && !isOutdated}
    <ErasurePreview
      preview={shown.preview}
      offered={offered ?? []}
      bind:chosenWords
      bind:everywhere
    />
    <p class="muted">{words.elsewhere}</p>
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="actions">
    {#if shown}<b>{words.final}</b>{/if}
    <!-- svelte-ignore a11y_autofocus (the safe answer has the focus) -->
    <button class="button" autofocus disabled={stage === "erasing"} onclick={() => dialog.close()}>
      {t.cancel}
    </button>
    <button
      class="button grave"
      disabled={shown?.request !== request}
      aria-busy={stage === "erasing"}
      onclick={erase}
    >
      {words.confirm}
    </button>
  </div>
</Dialog>

<style>
  p {
    margin-top: 10px;
  }
  b {
    flex: 1;
    font-weight: 600;
  }
  .actions {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: end;
    position: sticky;
    bottom: -16px;
    margin-bottom: -16px;
    padding: 12px 0 16px;
    background: var(--panel);
  }
  .button {
    height: 32px;
    padding: 0 14px;
    border: 1px solid var(--line);
    color: var(--ink);
  }
  .button:focus {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  .button.grave {
    border-color: var(--danger);
    background: var(--danger);
    color: var(--on-fill);
  }
  .button:disabled {
    opacity: 0.45;
  }
</style>
