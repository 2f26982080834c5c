/** Makes screen readers announce a change that sighted users can see. */
export function announce(words: string): void {
  document.getElementById('announcer')?.replaceChildren(words);
}
