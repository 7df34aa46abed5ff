<script lang="ts">
  import { t } from "../messages/index.ts";
  import { address, linkTo } from "./address.ts";
  import Advice from "./Advice.svelte";

  const { title, advice }: { title: string; advice: string } = $props();
</script>

<main>
  <h1 class="visually-hidden">Vibe Canvas</h1>
  <Advice {title} {advice} />
  {#if address.libraryKey && address.canvasId}<a class="chip" href={linkTo()}>{t.library}</a>{/if}
</main>

<style>
  main {
    display: grid;
    height: 100%;
    place-content: center;
    justify-items: center;
  }
</style>
