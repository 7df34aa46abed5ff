// The window's name lasts from page to page in one tab, even in a pane that allows no storage.
const PREFIX = "library at ";

/** Returns the list to where the reader left it, and keeps note of where that is. */
export function keepPlace(list: HTMLElement): void {
  if (window.name.startsWith(PREFIX)) list.scrollTop = Number(window.name.slice(PREFIX.length));
  const note = (): void => void (window.name = PREFIX + list.scrollTop);
  list.addEventListener("scroll", note);
  list.addEventListener("click", note);
}
