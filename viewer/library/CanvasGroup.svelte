<!-- Places in one canvas, each a link that opens there. -->
<script lang="ts" module>
  export interface Place {
    href: string;
    text: string;
    note: string;
  }
</script>

<script lang="ts">
  import { t } from "../messages/index.ts";

  const { title, places }: { title: string; places: Place[] } = $props();
</script>

<section>
  <h2 dir="auto">{title || t.untitled}</h2>
  <ul>
    {#each places as { href, text, note }, index (index)}
      <li>
        <a {href}>
          <span dir="auto">{text}</span>
          {#if note}<small class="muted">{note}</small>{/if}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    margin-top: 10px;
    padding: 12px 8px 8px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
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
    overflow-wrap: anywhere;
  }
  a:hover {
    background: var(--wash);
  }
</style>
