/** Makes screen readers announce a change that sighted users can see. */
export function announceToScreenReader(message: string): void {
  document.getElementById('announcer')?.replaceChildren(message);
}
