import { ownLetters, type LetterRow } from '~/features/journal/letters/own-letters.server';
import { letterPhotosOf } from '~/features/journal/letters/photo/letter-photo-rows.server';
import { isBlank } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';

export type LetterWithPhoto = LetterRow & { photo: Tables['letter_photos'] | undefined };

const pageSize = 20;

/** A writer's letters to one pet, or with null to any, oldest first and a page at a time. Empty drafts are left out. */
export async function* readLetterPages(
  db: Database,
  writerId: string,
  memorialId: string | null,
): AsyncGenerator<LetterWithPhoto[]> {
  const own = ownLetters(db, writerId);
  const listed = await (memorialId === null ? own : own.where('memorial_id', '=', memorialId))
    .select('id')
    .orderBy('written_on')
    .orderBy('created_at')
    .execute();
  for (let start = 0; start < listed.length; start += pageSize) {
    const ids = listed.slice(start, start + pageSize).map(({ id }) => id);
    const rows = await own
      .selectAll()
      .where('id', 'in', ids)
      .orderBy('written_on')
      .orderBy('created_at')
      .execute();
    const photos = await letterPhotosOf(db, writerId)
      .selectAll('letter_photos')
      .where('letter_id', 'in', ids)
      .execute();
    const page = rows
      .map((row) => ({ ...row, photo: photos.find(({ letter_id }) => letter_id === row.id) }))
      .filter(({ text, photo }) => photo ?? !isBlank(text));
    if (page.length > 0) yield page;
  }
}
