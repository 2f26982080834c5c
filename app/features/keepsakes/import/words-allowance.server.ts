import { sql } from 'kysely';
import { ownLetters } from '~/features/journal/letters/own-letters.server';
import type { Database } from '~/platform/database/database.server';
import { importedWriter } from './insert-imported-words.server';
import type { CheckedExport } from './read-exports.server';

// Imported words have a cap of their own, the same size as the storage allowance. If they shared the allowance, an
// account that had filled it with files could not import its own copy.

/** About what a row and its indexes take, beyond its text. */
const rowBytes = 1000;

export function wordBytesOf(exports: CheckedExport[], letters: { count: number; jsonBytes: number }): number {
  return (
    letters.jsonBytes +
    letters.count * rowBytes +
    exports.reduce(
      (sum, { goodDays }) => sum + (goodDays ? goodDays.jsonBytes + goodDays.days * rowBytes : 0),
      0,
    ) +
    exports.reduce((sum, { jsonBytes, writings }) => sum + jsonBytes + (1 + writings) * rowBytes, 0)
  );
}

/** What earlier imports take. A life story, a letter or a day counts even if it was typed here, since its row does not say. */
export async function readUsedWordBytes(db: Database, ownerId: string): Promise<number> {
  const owned = db.selectFrom('memorials').select('id').where('owner_id', '=', ownerId);
  const rows = sql<number>`count(*)`.as('rows');
  const memories = await db
    .selectFrom('memories')
    .select([rows, sql<number | null>`sum(octet_length(name) + octet_length(text))`.as('bytes')])
    .where('writer', '=', importedWriter)
    .where('memorial_id', 'in', owned)
    .executeTakeFirstOrThrow();
  const lifeBytes = sql<number | null>`sum(octet_length(story) + octet_length(favorites)
    + octet_length(answers) + octet_length(milestones))`;
  const lives = await db
    .selectFrom('lives')
    .select([rows, lifeBytes.as('bytes')])
    .where('memorial_id', 'in', owned)
    .executeTakeFirstOrThrow();
  const letters = await ownLetters(db, ownerId)
    .select([rows, sql<number | null>`sum(octet_length(text))`.as('bytes')])
    .executeTakeFirstOrThrow();
  const days = await db
    .selectFrom('good_days')
    .select([rows, sql<number | null>`sum(octet_length(note) + octet_length(ticks))`.as('bytes')])
    .where(
      'calendar_id',
      'in',
      db.selectFrom('good_day_calendars').select('id').where('memorial_id', 'in', owned),
    )
    .executeTakeFirstOrThrow();
  return [memories, lives, letters, days].reduce(
    (sum, table) => sum + table.rows * rowBytes + (table.bytes ?? 0),
    0,
  );
}
