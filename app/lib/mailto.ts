/** An address may hold `&`, `?` or `#`, which mean something else in a link. */
export function mailtoUrl(email: string): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
}
