import { managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Database } from '~/platform/database/database.server';
import { ownLetters, type OwnLetters } from '../own-letters.server';

/** Letters from pages that their writer can no longer open: deleted, taken down, or not theirs any more. */
export function lettersWithoutPage(db: Database, accountId: string): OwnLetters {
  const managed = managedMemorials(db, accountId).select('memorials.id');
  return ownLetters(db, accountId)
    .where('text', '!=', '')
    .where((eb) => eb.or([eb('memorial_id', 'is', null), eb('memorial_id', 'not in', managed)]));
}

export async function hasLettersWithoutPage(db: Database, accountId: string): Promise<boolean> {
  return (await lettersWithoutPage(db, accountId).select('id').limit(1).executeTakeFirst()) !== undefined;
}
