<!-- What keeps the page from being current, and which of the reader's changes did not land. -->
<script lang="ts">
  import { isLeftOut } from "../../protocol/facts/choices.ts";
  import { t } from "../messages/index.ts";
  import { causeOf, troubleOf, type Trouble } from "../messages/trouble.ts";
  import { getReader } from "../reader/reader.svelte.ts";
  import IconButton from "../views/parts/IconButton.svelte";
  import TroubleBanner from "../views/parts/TroubleBanner.svelte";
  import CatchingUp from "../views/turns/CatchingUp.svelte";

  const { live } = getReader();
  const trouble: Trouble | undefined = $derived(
    live?.status === "silent" ? t.silent : live?.failure ? troubleOf(live.failure) : undefined,
  );
</script>

{#if trouble}<TroubleBanner {...trouble} />{/if}
{#if live?.unsaved.latest}
  <TroubleBanner advice="{t.notSaved} {causeOf(live.unsaved.latest.error)}">
    {#if !trouble}<button class="chip" onclick={() => live.unsaved.retry()}>{t.retry}</button>{/if}
    <IconButton icon="close" label={t.close} onclick={() => live.unsaved.clear()} />
  </TroubleBanner>
{/if}
{#if live && !live.failure && !live.isRecording}
  <p class="banner" role="status">{t.paused}</p>
{/if}
{#if live && isLeftOut(live.session)}<p class="banner">{t.projectPage.thisIsLeftOut}</p>{/if}
{#if live?.session.skipped}
  <details class="banner">
    <summary>{t.skipped(live.session.skipped.length)}</summary>
    {#each live.session.skipped as problem, index (index)}<p>{problem}</p>{/each}
  </details>
{/if}
<CatchingUp />
