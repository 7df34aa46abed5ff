<script lang="ts" module>
  import type { TurnView } from "../../protocol/graph/types.ts";

  export type Target = { turn: TurnView } | { text: string };
</script>

<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { clip } from "../../protocol/text.ts";
  import { CanvasError } from "../../protocol/wire/errors.ts";
  import { ROUTES } from "../../protocol/wire/routes.ts";
  import { ask } from "../connection/api.ts";
  import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
  import { causeOf } from "../messages/cause.ts";
  import { t } from "../messages/index.ts";
  import Dialog from "../page/Dialog.svelte";
  import MarkedText from "./MarkedText.svelte";

  interface Props {
    live: LiveCanvas;
    target: Target;
    onclose: (isErased: boolean) => void;
  }

  const { live, target, onclose }: Props = $props();
  const EXCERPT_CHARACTERS = 240;
  const words = t.erasing;
  const erasedAtOpening = untrack(() => live.session.erasedAt);
  const turn = $derived("turn" in target ? target.turn : undefined);
  const excerpt = $derived("turn" in target ? target.turn.userText : target.text);
  /** An erasure has landed since, and may have taken what the excerpt shows. */
  const isOutdated = $derived(live.session.erasedAt !== erasedAtOpening);
  let dialog: Dialog;
  let extent = $state.raw<{ places: number; files: number }>();
  let problem = $state<string>();
  let stage = $state<"asking" | "erasing" | "failed" | "erased">("asking");

  async function request(dryRun: boolean): Promise<typeof extent> {
    const what = "turn" in target ? { turnId: target.turn.id } : target;
    problem = undefined;
    try {
      return await ask(
        ROUTES.erase,
        { id: live.id },
        { body: JSON.stringify({ ...what, dryRun }) },
      );
    } catch (error) {
      const isTooShort = !turn && error instanceof CanvasError && error.code === "bad_request";
      problem = isTooShort ? words.tooShort : causeOf(error);
      return undefined;
    }
  }

  async function erase(): Promise<void> {
    if (stage === "erasing") return;
    stage = "erasing";
    stage = (await request(false)) ? "erased" : "failed";
    if (stage === "erased") dialog?.close();
  }

  onMount(async () => void (extent = await request(true)));

  $effect(() => {
    // Its own erasure may yet fail on a copy, which the user must see.
    if (isOutdated && stage === "asking") dialog.close();
  });
</script>

<Dialog
  bind:this={dialog}
  title={turn ? words.turnTitle(turn.number) : words.textTitle}
  kind="question"
  onclose={() => onclose(stage === "erased")}
>
  {#if excerpt && !isOutdated}
    <blockquote dir="auto"><MarkedText text={clip(excerpt, EXCERPT_CHARACTERS)} /></blockquote>
  {/if}
  <div aria-live="polite">
    {#if extent}
      <p>
        {(turn ? words.turnPlaces : words.textPlaces)(extent.places)}
        {#if extent.files > 0}{words.files(extent.files)}{/if}
        <b>{words.final}</b>
      </p>
      <p class="muted">{words.elsewhere}</p>
    {:else if !problem}
      <p class="muted">{words.counting}</p>
    {/if}
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="actions">
    <!-- svelte-ignore a11y_autofocus (the safe answer has the focus) -->
    <button class="button" autofocus disabled={stage === "erasing"} onclick={() => dialog.close()}>
      {words.cancel}
    </button>
    <button class="button grave" disabled={!extent} aria-busy={stage === "erasing"} onclick={erase}>
      {words.confirm}
    </button>
  </div>
</Dialog>

<style>
  blockquote {
    padding: 6px 10px;
    border-radius: 7px;
    background: var(--wash);
  }
  p {
    margin-top: 10px;
  }
  b {
    font-weight: 600;
  }
  .actions {
    display: flex;
    gap: 8px;
    justify-content: end;
    margin-top: 14px;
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
  .button:disabled,
  [aria-busy="true"] {
    opacity: 0.45;
  }
</style>
