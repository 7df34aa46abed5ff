<script lang="ts">
  import { cut } from "../../../protocol/base/text.ts";
  import type { ExportFormat } from "../../../protocol/base/vocabulary.ts";
  import { t } from "../../messages/index.ts";
  import { contentsOfHtml } from "./html-contents.ts";

  const { format, content }: { format: ExportFormat; content: string } = $props();
  /** Past these, drawing it would stall the page. */
  const MOST_CHARACTERS = { text: 50_000, picture: 1_000_000 };
  const text = $derived(format === "html" ? contentsOfHtml(content) : content);
  const shown = $derived(cut(text, MOST_CHARACTERS.text));
  let isActualSize = $state(false);
</script>

{#if format === "svg" && content.length <= MOST_CHARACTERS.picture}
  <button class="chip" aria-pressed={isActualSize} onclick={() => (isActualSize = !isActualSize)}>
    {t.sharing.actualSize}
  </button>
  <img
    class={{ fitted: !isActualSize }}
    src="data:image/svg+xml,{encodeURIComponent(content)}"
    alt={t.sharing.picture}
  />
{:else}
  {#if format === "html"}<p class="muted">{t.sharing.htmlHolds}</p>{/if}
  <pre class={{ prose: format === "html" }}>{shown}</pre>
  {#if shown.length < text.length}
    <p class="muted cut">{t.sharing.more(text.length - shown.length)}</p>
  {/if}
{/if}

<style>
  pre {
    font: 12px/1.5 var(--mono);
    white-space: pre-wrap;
  }
  .prose {
    margin-top: 8px;
    font: inherit;
  }
  .cut {
    margin-top: 8px;
    font-weight: 600;
  }
  .chip {
    position: sticky;
    top: 0;
    left: 0;
  }
  img {
    display: block;
    margin-top: 8px;
  }
  .fitted {
    max-width: 100%;
  }
</style>
