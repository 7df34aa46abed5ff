<script lang="ts">
  import { t } from "../messages/index.ts";
  import { getReader } from "../reader/reader.svelte.ts";

  const { canvas } = getReader();
  const isWarm = $derived(canvas.theme === "warm");
</script>

<button
  class="chip"
  role="switch"
  aria-checked={isWarm}
  aria-label={t.themeSwitch}
  title={t.themeSwitch}
  onclick={() => canvas.setTheme(isWarm ? "blue" : "warm")}
>
  <span class={{ on: !isWarm }} style:color="var(--blue-swatch)"></span>
  <span class={{ on: isWarm }} style:color="var(--warm-swatch)"></span>
</button>

<style>
  button {
    gap: 3px;
    padding: 0 5px;
  }
  span {
    width: 11px;
    height: 11px;
    border: 1.5px solid;
    border-radius: 50%;
  }
  .on {
    background: currentColor;
    forced-color-adjust: preserve-parent-color;
  }
</style>
