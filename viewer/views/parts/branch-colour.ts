/** How many `--branch-N` themes.css gives each theme. */
const BRANCH_COLOUR_COUNT = 6;

export function branchColour(group: number): string {
  return `var(--branch-${group % BRANCH_COLOUR_COUNT})`;
}
