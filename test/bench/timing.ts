/** Comparable between this process and a page. */
export const now = () => performance.timeOrigin + performance.now();

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timeOf(action) {
  const start = now();
  await action();
  return now() - start;
}

/** Takes one sample of each measure in turn, so that a busy moment weighs on all alike. */
export async function medians(count, measures) {
  const samples = Object.keys(measures).map((name) => [name, []]);
  for (let round = 0; round < count; round++) {
    for (const [name, values] of samples) values.push(await measures[name](round));
  }
  return Object.fromEntries(samples.map(([name, values]) => [name, median(values)]));
}
