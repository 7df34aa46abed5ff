<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  const { icon, label, ...rest }: { icon: string; label: string } & HTMLButtonAttributes = $props();
</script>

<button aria-label={label} title={label} {...rest} class={["button", rest.class]}>
  <i data-icon={icon}></i>
</button>
