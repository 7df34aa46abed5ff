import type { Theme } from "../base/vocabulary.ts";

/** One colour for each group of topics. All are dark enough for text on white. */
const BRANCH_COLOURS: Record<Theme, string[]> = {
  blue: ["#1d5fe0", "#0b7374", "#7243d6", "#a8500b", "#b62a6e", "#35702a"],
  warm: ["#b0440f", "#566b1b", "#95355a", "#855d00", "#1f6a68", "#6a4b9c"],
};

export function branchColour(theme: Theme, group: number): string {
  const colours = BRANCH_COLOURS[theme];
  return colours[group % colours.length] ?? "currentColor";
}
