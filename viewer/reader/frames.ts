export function afterFrames(count: number, act: () => unknown): void {
  requestAnimationFrame(() => (count > 1 ? afterFrames(count - 1, act) : act()));
}
