<script lang="ts">
  import { t } from "../../messages/index.ts";
</script>

<span class="tag" role="img" aria-label={t.mend.mark} title={t.mend.mark}>
  <i data-icon="mended"></i>
</span>
