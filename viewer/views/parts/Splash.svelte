<script lang="ts">
  import { t } from "../../messages/index.ts";
  import type { Trouble } from "../../messages/trouble.ts";
  import { address, linkTo } from "../../connection/address.ts";
  import Advice from "./Advice.svelte";

  const { title, advice, needsReload }: Trouble = $props();
</script>

<main>
  <h1 class="visually-hidden">Vibe Canvas</h1>
  <Advice {title} {advice} />
  {#if needsReload}<button class="chip" onclick={() => location.reload()}>{t.reload}</button>{/if}
  {#if address.libraryKey && address.canvasId}<a class="chip" href={linkTo()}>{t.library}</a>{/if}
</main>

<style>
  main {
    display: grid;
    gap: 8px;
    height: 100%;
    place-content: center;
    justify-items: center;
  }
</style>
