function swallowRepeat(event: MouseEvent): void {
  if (event.detail < 2) return removeEventListener("click", swallowRepeat, true);
  event.preventDefault();
  event.stopPropagation();
}

/** After a change, the rest of a double click would hit whatever has come under the pointer. */
export function ignoreRepeatedClicks(): void {
  addEventListener("click", swallowRepeat, true);
}
