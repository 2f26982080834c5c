/**
 * A position in a newest-first list. Unlike a page number, it stays valid as entries are added or removed.
 */
export interface Cursor {
  time: string;
  id: string;
}

export function formatCursor({ time, id }: Cursor): string {
  return `${time}_${id}`;
}

export function parseCursor(text: string | null): Cursor | null {
  const [, time, id] = /^([\dT:.Z-]{24})_([0-9a-f-]{36})$/.exec(text ?? '') ?? [];
  return time && id ? { time, id } : null;
}
