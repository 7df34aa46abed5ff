<!-- Each wording that an export has otherwise than the page. -->
<script lang="ts">
  import type { GateChange } from "../../../protocol/wire/sharing.ts";
  import { t } from "../../messages/index.ts";

  const { changes }: { changes: GateChange[] } = $props();
  const words = t.sharing;
</script>

<details>
  <summary>{words.changes(changes.length)}</summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling area must be reachable by keyboard) -->
  <ul tabindex="0">
    {#each changes as { kind, cause, turnNumber, before, after }, index (index)}
      <li>
        <span class="muted">
          {[turnNumber && t.turn(turnNumber), words.kinds[kind], words.causes[cause]]
            .filter(Boolean)
            .join(" · ")}
        </span>
        {#if cause !== "credential"}<del dir="auto">{before}</del>{/if}
        {#if after}<ins dir="auto">{after}</ins>{/if}
      </li>
    {/each}
  </ul>
</details>

<style>
  details {
    font-size: 12px;
  }
  summary {
    padding-block: 3px;
  }
  ul {
    max-height: min(180px, 22vh);
    overflow: auto;
  }
  li {
    display: grid;
    margin-top: 6px;
  }
  ins {
    text-decoration: none;
  }
</style>
