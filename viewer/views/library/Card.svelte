<!-- One line about the project as a whole, with its action, that may unfold into more. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    status: Snippet;
    action: Snippet;
    children: Snippet;
  }

  const { title, status, action, children }: Props = $props();
</script>

<section class="tile" aria-label={title}>
  <div class="head">
    <div>
      <h2>{title}</h2>
      <p class="muted">{@render status()}</p>
    </div>
    {@render action()}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 12px;
    align-items: center;
  }
  h2 {
    font-size: 13px;
  }
</style>
