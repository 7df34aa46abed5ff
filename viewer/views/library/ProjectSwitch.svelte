<script lang="ts">
  import { ROUTES } from "../../../protocol/wire/routes.ts";
  import { ask, patch } from "../../connection/api.ts";
  import { t } from "../../messages/index.ts";
  import { causeOf } from "../../messages/trouble.ts";
  import Card from "./Card.svelte";
  import { getProject } from "./context.ts";
  import type { Reading } from "./live-project.svelte.ts";

  const { reading }: { reading: Reading } = $props();
  const { key, place, refresh } = getProject();
  const words = t.projectSwitch;
  let hooksOff = $state.raw<string[]>([]);
  let problem = $state("");
  const { isOn, told, tokens } = $derived(reading.switched);
  const isUnfolded = $derived(place.unfolded.has("told"));

  $effect(() => {
    if (isOn) checkHooks();
  });

  /** The page itself says when the server cannot be reached. */
  function checkHooks(): void {
    ask(ROUTES.hooksOff, { key }).then(
      ({ hosts }) => (hooksOff = hosts),
      () => undefined,
    );
  }

  async function turn(): Promise<void> {
    try {
      await patch(ROUTES.turnProject, { key }, { isOn: !isOn });
      await refresh();
      problem = "";
    } catch (error) {
      problem = causeOf(error);
    }
  }
</script>

<!-- The user mends their hooks in another window. -->
<svelte:window onfocus={() => isOn && hooksOff.length > 0 && checkHooks()} />

<Card title={words.title}>
  {#snippet status()}
    {isOn ? words.on : words.off}
    {words.cost(tokens.atStart, tokens.eachMessage)}
    <button class="link" aria-expanded={isUnfolded} onclick={() => place.toggle("told")}>
      {words.told}
    </button>
  {/snippet}
  {#snippet action()}
    <button role="switch" aria-checked={isOn} aria-label={words.title} onclick={turn}></button>
  {/snippet}
  {#each [problem, ...(isOn ? hooksOff.map(words.hooksOff) : [])].filter(Boolean) as text (text)}
    <p class="problem" role="alert">{text}</p>
  {/each}
  {#if isUnfolded}
    <pre class="verbatim" dir="auto">{told}</pre>
    <p class="muted">{words.needsHooks}</p>
  {/if}
</Card>

<style>
  [role="switch"] {
    width: 40px;
    height: 24px;
    padding: 3px;
    border-radius: 12px;
    background: var(--muted);
  }
  [role="switch"]::before {
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--card);
    transition: translate var(--motion);
    content: "";
  }
  [aria-checked="true"] {
    background: var(--accent);
  }
  [aria-checked="true"]::before {
    translate: 16px;
  }
  .link {
    min-height: 24px;
  }
</style>
