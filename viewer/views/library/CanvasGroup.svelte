<!-- Places in one canvas, each a link that opens there. -->
<script lang="ts" module>
  import type { Range } from "../../../protocol/facts/session.ts";

  export interface Place {
    href: string;
    text: string;
    ranges: Range[];
    note: string;
  }
</script>

<script lang="ts">
  import { t } from "../../messages/index.ts";
  import Highlighted from "./Highlighted.svelte";

  const { title, places }: { title: string; places: Place[] } = $props();
</script>

<section class="tile">
  <h2 dir="auto">{title || t.untitled}</h2>
  <ul>
    {#each places as { href, text, ranges, note }, index (index)}
      <li>
        <a {href}>
          <span dir="auto"><Highlighted {text} {ranges} /></span>
          <small class="muted">{note}</small>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    margin-top: 10px;
    padding: 12px 8px 8px;
  }
  h2 {
    padding: 0 8px 4px;
    font-size: 15px;
    font-weight: 600;
  }
  a {
    display: grid;
    padding: 6px 8px;
    border-radius: 8px;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--wash);
  }
</style>
