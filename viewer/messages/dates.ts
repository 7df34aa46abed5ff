import { language } from "./index.ts";

const local = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const unshifted = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });
export const dayAndTime = new Intl.DateTimeFormat(language, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** `YYYY-MM-DD`, which is the same day wherever it is read. */
export function calendarDay(day: string): string {
  return unshifted.format(new Date(day));
}

/** The reader's own day at an instant. An imported turn may have no time. */
export function dayAt(instant: string): string | undefined {
  const time = Date.parse(instant);
  return Number.isNaN(time) ? undefined : local.format(time);
}
