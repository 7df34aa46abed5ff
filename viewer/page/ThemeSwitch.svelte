<script lang="ts">
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";

  const { canvas } = getReader();
  const isWarm = $derived(canvas.theme === "warm");
</script>

<button
  role="switch"
  aria-checked={isWarm}
  aria-label={t.themeSwitch}
  onclick={() => canvas.setTheme(isWarm ? "blue" : "warm")}
>
  <span class={{ on: !isWarm }}>{t.themes.blue}</span>
  <span class={{ on: isWarm }}>{t.themes.warm}</span>
</button>

<style>
  button {
    display: flex;
    flex: none;
    margin-left: 4px;
    padding: 2px;
    border-radius: 13px;
    background: var(--wash);
    color: var(--muted);
    font-size: 12px;
    font-weight: 500;
  }
  span {
    padding: 2px 8px;
    border-radius: 11px;
  }
  .on {
    background: var(--accent);
    color: var(--on-fill);
  }
</style>
