/** Returns the last result again while new ones equal it, so that nothing derived from it is redone. */
export function keepingSame<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
  isSame: (before: Result, now: Result) => boolean,
): (...inputs: Inputs) => Result {
  let last: Result | undefined;
  return (...inputs) => {
    const now = compute(...inputs);
    if (last === undefined || !isSame(last, now)) last = now;
    return last;
  };
}
