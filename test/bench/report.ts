// Prints Markdown.
export const number = (value) =>
  value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });

export const row = (...cells) => `| ${cells.join(" | ")} |`;

export const table = (headings, rows) =>
  [row(...headings), row(...headings.map(() => "---")), ...rows].join("\n");

export function target(measure, value, limit, unit = "×") {
  const verdict = value <= limit ? "met" : "**missed**";
  return row(measure, `${number(value)} ${unit}`, `${number(limit)} ${unit}`, verdict);
}

/** `results` has one for each size, and `labels` names their fields. */
export const byLength = (sizes, results, labels) =>
  table(
    ["Turns", ...sizes.map(number)],
    Object.entries(labels).map(([name, label]) =>
      row(label, ...results.map((result) => number(result[name]))),
    ),
  );
