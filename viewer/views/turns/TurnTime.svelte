<!-- When a turn was said: the time if that was today, and else the day. -->
<script lang="ts" module>
  import { language } from "../../messages/index.ts";

  const formatOf = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(language, options);
  const clock = formatOf({ timeStyle: "short" });
  const day = formatOf({ dateStyle: "medium" });
  const whole = formatOf({ dateStyle: "medium", timeStyle: "short" });
</script>

<script lang="ts">
  const { at }: { at: string } = $props();
  const time = $derived(new Date(at));
  const isToday = $derived(time.toDateString() === new Date().toDateString());
</script>

<!-- An imported turn may have no time. -->
{#if !Number.isNaN(time.getTime())}
  <time datetime={at} title={whole.format(time)}>{(isToday ? clock : day).format(time)}</time>
{/if}
