// Tells the files that `import` is given from the numbers and titles that choose among them.
import { existsSync } from "node:fs";
import { resolve } from "node:path";

export interface ImportArguments {
  paths: string[];
  choices: string[];
}

/** The first is a path even if nothing is there, so that the error says so. */
export function importArguments(first: string | undefined, rest: string[]): ImportArguments {
  const named = first === undefined ? [] : [first, ...rest.filter((each) => existsSync(each))];
  return {
    // A file that is named twice is read once.
    paths: [...new Map(named.map((path) => [resolve(path), path])).values()],
    choices: rest.filter((each) => !named.includes(each)),
  };
}
