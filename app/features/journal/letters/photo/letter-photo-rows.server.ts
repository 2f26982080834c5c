import type { SelectQueryBuilder } from 'kysely';
import { removeFilesJob } from '~/features/media/storage/stored-files.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { enqueue } from '~/platform/jobs/job.server';
import { ownLetters } from '../own-letters.server';
import { letterPhotoUrl, type LetterPhoto } from './letter-photo';

/** Every read of a letter's photo starts here, so that it is only ever found for its writer. */
export function letterPhotosOf(
  db: Database,
  writerId: string,
): SelectQueryBuilder<Tables, 'letters' | 'letter_photos', object> {
  return ownLetters(db, writerId).innerJoin('letter_photos', 'letter_photos.letter_id', 'letters.id');
}

/** The photos of all a writer's letters, by the letter's id. */
export async function readLetterPhotos(db: Database, writerId: string): Promise<Map<string, LetterPhoto>> {
  const rows = await letterPhotosOf(db, writerId).select(['letter_id', 'key', 'width', 'height']).execute();
  return new Map(
    rows.map(({ letter_id, key, width, height }) => [
      letter_id,
      { url: letterPhotoUrl(letter_id, key), width, height },
    ]),
  );
}

/** Deletes the rows now, and their bytes once the transaction has committed. The letters must be locked. */
export async function discardLetterPhotos(transaction: Database, letterIds: string[]): Promise<void> {
  const removed = await transaction
    .deleteFrom('letter_photos')
    .where('letter_id', 'in', letterIds)
    .returning('key')
    .execute();
  if (removed.length === 0) return;
  const keys = removed.map(({ key }) => key);
  await enqueue(transaction, removeFilesJob, keys);
}
