<script lang="ts">
  import type { Reading } from "./live-project.svelte.ts";

  const { reading }: { reading: Reading } = $props();
</script>

<span hidden>{reading.state}</span>
