import { fromOriginal } from "./001-from-original/index.ts";
import { fromFormat1 } from "./002-evidence-only.ts";
import { fromFormat2 } from "./003-provenance.ts";

/** Entry N turns format N into format N + 1. The original's files, which carry no version, are format 0. */
export const MIGRATIONS: ((file: unknown, writtenAs: number) => unknown)[] = [
  fromOriginal,
  fromFormat1,
  fromFormat2,
];
