<script lang="ts">
  import { isFocusAdrift } from "../../reader/focus-heir.ts";
  import UndoBar from "../mends/UndoBar.svelte";
  import { getProject } from "./context.ts";

  const { changes } = getProject();
  let bar: UndoBar;

  // A change can take away the very control that made it, and the focus with it.
  $effect(() => {
    if (!changes.landed || !isFocusAdrift()) return;
    const { subject, isUndone } = changes.landed;
    const row = document.querySelector<HTMLElement>(`[data-subject="${CSS.escape(subject)}"]`);
    ((isUndone && row) || bar).focus();
  });
</script>

<UndoBar bind:this={bar} {changes} last={changes.made.at(-1)?.notice} />
