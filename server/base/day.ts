/** In ISO form, by the user's clock: an evening's decision is not dated tomorrow. Empty if `at` is no time. */
export function dayOf(at: string): string {
  const time = new Date(at);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "" : local.toISOString().slice(0, 10);
}
