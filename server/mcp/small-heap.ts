import { setFlagsFromString } from "node:v8";

/**
 * Every task keeps a server, idle nearly all the time, and by default V8 lets garbage grow to
 * several times the canvas. Without either flag it misses its memory target, and without both it
 * holds half as much again. The flags are set here because hosts start it as plain `node FILE`.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
}
