<script lang="ts">
  import { t } from "../../messages/index.ts";
</script>

<span class="tag" role="img" aria-label={t.mend.mark} title={t.mend.mark}>
  <i data-icon="mended"></i>
</span>

<style>
  span {
    min-height: 17px;
    vertical-align: top;
  }
  i {
    width: 12px;
    height: 12px;
  }
</style>
