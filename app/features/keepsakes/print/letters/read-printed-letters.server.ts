import { sql } from 'kysely';
import { undrawablePlaces } from '~/features/artwork/typesetting/undrawable-characters.server';
import { letterFromRow, ownLetters } from '~/features/journal/letters/own-letters.server';
import { megabyte } from '~/features/media/limits';
import { isBlank } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import type { PrintedLetter } from './letters-document';

/** One letter, those to one pet, or with neither, all of them. */
export interface LetterChoice {
  letterId: string | null;
  memorialId: string | null;
}

/** About 500 pages. More is not even read, since typesetting it would take over half a gigabyte. */
const maxTextBytes = megabyte;

/** Oldest first. A photo's `id` is its stored file's key. */
export async function readPrintedLetters(
  db: Database,
  writerId: string,
  { letterId, memorialId }: LetterChoice,
): Promise<PrintedLetter[]> {
  let chosen = ownLetters(db, writerId);
  if (letterId !== null) chosen = chosen.where('id', '=', letterId);
  if (memorialId !== null) chosen = chosen.where('memorial_id', '=', memorialId);
  const { bytes } = await chosen
    .select(sql<number | null>`sum(octet_length(text))`.as('bytes'))
    .executeTakeFirstOrThrow();
  if ((bytes ?? 0) > maxTextBytes) throw new OutOfMemoryError('Too many letters for one PDF');

  const rows = await chosen
    .leftJoin('letter_photos', 'letter_photos.letter_id', 'letters.id')
    .selectAll('letters')
    .select(['key', 'width', 'height'])
    .orderBy('written_on')
    .orderBy('created_at')
    .execute();
  const incomplete = await undrawablePlaces(rows.map(({ id, text }) => ({ where: id, text })));
  return rows
    .filter(({ text, key }) => !isBlank(text) || key)
    .map(({ key, width, height, ...row }) => ({
      ...letterFromRow(row),
      photo: key && width && height ? { id: key, width, height } : null,
      isIncomplete: incomplete.some(({ where }) => where === row.id),
    }));
}
