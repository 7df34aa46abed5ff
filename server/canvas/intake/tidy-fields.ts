// Ways of writing a field that leave no doubt about what was meant.

const KEYWORD_FIELDS = ["op", "type", "status", "aiPick"];

/** Without the `null` or empty string that models write for "none", and with keywords in lower case. */
export function tidyFields(fields: unknown): Record<string, unknown> {
  const isBlank = (value: unknown): boolean =>
    value === null || (typeof value === "string" && !value.trim());
  return Object.fromEntries(
    Object.entries(fields ?? {})
      .filter(([, value]) => !isBlank(value))
      .map(([name, value]) =>
        KEYWORD_FIELDS.includes(name) && typeof value === "string"
          ? [name, value.trim().toLowerCase()]
          : [name, value],
      ),
  );
}
