import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';

// A mark is a fingerprint that recognizes taken-down content when it is submitted again. A file's mark is its
// hash. Other marks are built from values that an export keeps, so that they still match after an import.

export function memorialMark(publishedAt: string | null, name: string): string {
  return sha256(JSON.stringify(['memorial', publishedAt, name]));
}

export function memoryMark(
  publishedAt: string | null,
  { name, text }: { name: string; text: string },
): string {
  return sha256(JSON.stringify(['memory', publishedAt, name, text]));
}

/** The reason for the takedown that has this mark, if there is one. */
export async function takedownReasonFor(db: Database, mark: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('takedown_marks')
    .innerJoin('takedowns', 'takedowns.id', 'takedown_marks.takedown_id')
    .select('reason')
    .where('mark', '=', mark)
    .executeTakeFirst();
  return row?.reason;
}
