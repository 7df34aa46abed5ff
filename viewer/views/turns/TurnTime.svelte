<!-- When a turn was said: the time if that was today, and else the day. -->
<script lang="ts" module>
  import { dayAt } from "../../messages/dates.ts";
  import { language } from "../../messages/index.ts";

  const clock = new Intl.DateTimeFormat(language, { timeStyle: "short" });
  const whole = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
</script>

<script lang="ts">
  const { at }: { at: string } = $props();
  const time = $derived(new Date(at));
  const day = $derived(dayAt(at));
  const isToday = $derived(time.toDateString() === new Date().toDateString());
</script>

{#if day}
  <time datetime={at} title={whole.format(time)}>{isToday ? clock.format(time) : day}</time>
{/if}
