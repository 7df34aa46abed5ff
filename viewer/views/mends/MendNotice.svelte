<script lang="ts">
  import { getReader } from "../../reader/reader.svelte.ts";
  import { nameOfMend } from "../../reader/describe-mend.ts";
  import UndoBar from "./UndoBar.svelte";

  /** Long enough for the lists to follow the map. */
  const SETTLE_MS = 150;
  const reader = getReader();
  const { mending } = reader;
  const turnCount = $derived(reader.live?.session.turns.length);
  const last = $derived(mending.notice && mending.last && nameOfMend(mending.last.operation));
  let bar: UndoBar;

  $effect(() => {
    void turnCount;
    mending.dismiss();
  });

  // A mend can take away the very control that made it, and the focus with it.
  $effect(() => {
    if (mending.count === 0) return;
    const timer = setTimeout(() => {
      if (document.activeElement === document.body) bar.focus();
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<UndoBar bind:this={bar} changes={mending} {last} isVeiled={!reader.editable} />
