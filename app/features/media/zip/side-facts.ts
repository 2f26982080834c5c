/** What a file that came beside a photo says of it. Its location is never read. */
export interface SideFacts {
  /** YYYY-MM-DDTHH:mm:ss in UTC. */
  time?: string | undefined;
  deletedOrHidden?: boolean | undefined;
}

export function sideFileTimeOf(milliseconds: number): string | undefined {
  const date = new Date(milliseconds);
  const year = date.getUTCFullYear();
  return year >= 1000 && year <= 9999 ? date.toISOString().slice(0, 19) : undefined;
}
