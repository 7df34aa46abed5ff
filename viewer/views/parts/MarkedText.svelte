<!-- A text whose erased places are named. Its characters stay as they are, so offsets hold. -->
<script lang="ts">
  import { ERASED } from "../../../protocol/base/vocabulary.ts";
  import { t } from "../../messages/index.ts";

  const { text }: { text: string } = $props();
</script>

{#each text.split(ERASED) as part, index (index)}{#if index > 0}<span
      role="img"
      aria-label={t.erasing.mark}
      title={t.erasing.mark}
    >
      {ERASED}
    </span>{/if}{part}{/each}

<style>
  span {
    border-radius: 3px;
    background: repeating-linear-gradient(135deg, var(--unpicked) 0 1px, var(--wash) 1px 5px);
    color: transparent;
    white-space: nowrap;
  }
</style>
