<!-- Stands in for what a fold has not drawn, so that the browser's find reaches it. -->
<script lang="ts">
  const { text, turnId, onfound }: { text: string; turnId?: string; onfound: () => void } =
    $props();
</script>

{#if text || turnId}<div data-turn-id={turnId} hidden="until-found" onbeforematch={onfound}>
    {text}
  </div>{/if}
