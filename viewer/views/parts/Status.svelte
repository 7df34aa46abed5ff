<!-- Whether the page is in touch with its server. -->
<script lang="ts">
  import type { LiveCanvas } from "../../connection/live-canvas.svelte.ts";
  import { t } from "../../messages/index.ts";

  /** An export has no `status`. */
  const { status, isQuiet }: { status?: LiveCanvas["status"]; isQuiet?: boolean } = $props();
  const name = $derived(status ? t.connection[status] : t.readOnly);
</script>

<span class="status muted {status}" role="status" title={name}>
  <span class={{ "visually-hidden": isQuiet }}>{name}</span>
</span>

<style>
  .status {
    display: flex;
    flex: none;
    gap: 5px;
    align-items: center;
    margin-right: auto;
    padding: 0 4px;
    white-space: nowrap;
  }
  .status::before {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--dot, currentColor);
    content: "";
  }
  .live {
    --dot: var(--live);
  }
  .polling {
    --dot: var(--polling);
  }
  .offline,
  .silent,
  .outdated {
    color: var(--danger);
  }
</style>
