<script lang="ts">
  import type { Selection } from "../../../protocol/wire/routes.ts";
  import { t } from "../../messages/index.ts";
  import { getReader } from "../../reader/reader.svelte.ts";

  /** With a `name`, it is only an icon. */
  const { subject, name }: { subject: Selection; name?: string } = $props();
  const { mending } = getReader();
</script>

<button
  class={name ? "button" : "chip"}
  aria-haspopup="menu"
  aria-label={name}
  title={name}
  onclick={({ currentTarget }) => mending.open(subject, currentTarget)}
>
  <i data-icon="more"></i>{name ? "" : t.mend.more}
</button>
