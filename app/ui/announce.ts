/** Has a screen reader say what others can see has happened. */
export function announce(words: string): void {
  document.getElementById('announcer')?.replaceChildren(words);
}
