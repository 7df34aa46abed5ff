<!-- Stands in for what a fold has not drawn, so that the browser's find reaches it. -->
<script lang="ts">
  const { text, onfound }: { text: string; onfound: () => void } = $props();
</script>

{#if text}<div hidden="until-found" onbeforematch={onfound}>{text}</div>{/if}
