import type { Database } from '~/platform/database/database.server';
import { lockLetters, type LetterFilter } from './lock-letters.server';
import { discardLetterPhotos } from './photo/letter-photo-rows.server';

const batch = 500;

/**
 * Deletes a writer's letters with their photos. It is the only way to delete a letter:
 * the database refuses to delete one that still has a photo.
 */
export async function eraseLetters(transaction: Database, filter: LetterFilter): Promise<void> {
  const locked = await lockLetters(transaction, filter);
  for (let start = 0; start < locked.length; start += batch) {
    const ids = locked.slice(start, start + batch);
    await discardLetterPhotos(transaction, ids);
    await transaction.deleteFrom('letters').where('id', 'in', ids).execute();
  }
}
