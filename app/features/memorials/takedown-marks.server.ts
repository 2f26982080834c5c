import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';

// A mark recognizes what was taken down when it is sent again. A file's mark is its own hash. The others
// are made of what a downloaded copy keeps, so that they survive an import.

export function memorialMark(publishedAt: string | null, name: string): string {
  return sha256(JSON.stringify(['memorial', publishedAt, name]));
}

export function memoryMark(
  publishedAt: string | null,
  { name, text }: { name: string; text: string },
): string {
  return sha256(JSON.stringify(['memory', publishedAt, name, text]));
}

/** Why it was taken down, if it was. */
export async function takedownReasonFor(db: Database, mark: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('takedown_marks')
    .innerJoin('takedowns', 'takedowns.id', 'takedown_marks.takedown_id')
    .select('reason')
    .where('mark', '=', mark)
    .executeTakeFirst();
  return row?.reason;
}
