/** `first`, its successor and so on. A circle ends before its first repeat. */
export function chainFrom<Step>(first: Step, nextOf: (step: Step) => Step | undefined): Step[] {
  const chain = new Set([first]);
  for (const step of chain) {
    const next = nextOf(step);
    if (next !== undefined) chain.add(next);
  }
  return [...chain];
}
