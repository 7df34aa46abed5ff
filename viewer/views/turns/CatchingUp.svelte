<script lang="ts">
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";
  import { progressOf } from "../parts/catching-up.ts";

  const reader = getReader();
  const { mapped, all } = $derived(progressOf(reader.graph));
</script>

{#if reader.editable && mapped < all}
  <div class="catching-up">
    <p role="status">
      <b>{t.mappedOf(mapped, all)}</b> <span>{t.toGoOn(reader.editable.id)}</span>
    </p>
    <div class="bar" style:width="{(100 * mapped) / all}%"></div>
  </div>
{/if}

<style>
  .catching-up {
    flex: none;
    background: var(--accent-wash);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    padding: 6px 12px 4px;
    color: var(--muted);
    font-size: 12px;
  }
  b {
    color: var(--ink);
    font-weight: 600;
  }
  .bar {
    height: 2px;
    background: var(--accent);
    transition: width var(--motion);
  }
</style>
