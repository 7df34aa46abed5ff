/** In ISO form, by the user's clock: an evening's decision is not dated tomorrow. Empty if `at` is no time. */
export function dayOf(at: string): string {
  const time = new Date(at);
  if (Number.isNaN(time.getTime())) return "";
  const padded = (part: number, digits = 2): string => String(part).padStart(digits, "0");
  return `${padded(time.getFullYear(), 4)}-${padded(time.getMonth() + 1)}-${padded(time.getDate())}`;
}
