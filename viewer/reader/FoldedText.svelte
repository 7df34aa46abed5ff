<!-- Stands in for what a fold has not drawn, so that the browser's find reaches it. -->
<script lang="ts">
  import type { EventHandler } from "svelte/elements";

  interface Props {
    text: string;
    turnId?: string;
    onfound: EventHandler<Event, HTMLElement>;
  }
  const { text, turnId, onfound }: Props = $props();
</script>

{#if text || turnId}<div data-turn-id={turnId} hidden="until-found" onbeforematch={onfound}>
    {text}
  </div>{/if}
