<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../messages/index.ts";
  import type { Trouble } from "../../messages/trouble.ts";

  const { advice, needsReload, children }: Omit<Trouble, "title"> & { children?: Snippet } =
    $props();
</script>

<div class="banner" role="alert">
  <p>{advice}</p>
  {#if needsReload}<button class="chip" onclick={() => location.reload()}>{t.reload}</button>{/if}
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
    align-items: center;
    padding-inline: var(--gutter, 12px);
    background: var(--danger-wash);
    color: var(--danger);
  }
  p {
    flex: 1;
  }
</style>
