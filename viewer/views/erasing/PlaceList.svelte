<!-- The places of an erasure, each in its context. -->
<script lang="ts">
  import type { ErasedPlace } from "../../../protocol/wire/sharing.ts";
  import { t } from "../../messages/index.ts";
  import MarkedText from "../parts/MarkedText.svelte";

  const { places, stays = false }: { places: ErasedPlace[]; stays?: boolean } = $props();
</script>

<ul class={{ stays }}>
  {#each places as { kind, turnNumber, before, text, after }, index (index)}
    <li>
      <small class="muted">
        {[turnNumber && t.turn(turnNumber), t.erasing.kinds[kind]].filter(Boolean).join(" · ")}
      </small>
      <p dir="auto">
        <MarkedText text={before} />{#if before || after}<mark>{text}</mark>{:else}<MarkedText
            {text}
          />{/if}<MarkedText text={after} />
      </p>
    </li>
  {/each}
</ul>

<style>
  li + li {
    margin-top: 6px;
  }
  mark {
    border-radius: 3px;
    background: var(--caution-wash);
    color: var(--danger);
    font-weight: 600;
  }
  .stays mark {
    background: none;
    color: inherit;
  }
</style>
