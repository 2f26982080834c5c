import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Database } from '~/platform/database/database.server';
import { isMotionOfShownPhoto } from './visible-media.server';

/** The bytes of an account's memorials that count toward its allowance. Taken-down media does not, since the owner cannot remove it. */
export async function readMemorialBytes(db: Database, ownerId: string): Promise<number> {
  const { used } = await allOwnedMemorials(db, ownerId)
    .innerJoin('media', 'media.memorial_id', 'memorials.id')
    .select((eb) => eb.fn.sum<number | null>('media.bytes').as('used'))
    .where('counted', '=', 1)
    .where((eb) => eb('collection', 'not in', ['removed', 'motion']).or(isMotionOfShownPhoto))
    .where('media.taken_down', '=', 0)
    .executeTakeFirstOrThrow();
  return used ?? 0;
}

/** The photos of an account's letters, on anyone's page. No one else may learn this number. */
export async function readLetterBytes(db: Database, writerId: string): Promise<number> {
  const { used } = await db
    .selectFrom('letter_photos')
    .innerJoin('letters', 'letters.id', 'letter_photos.letter_id')
    .select((eb) => eb.fn.sum<number | null>('bytes').as('used'))
    .where('user_id', '=', writerId)
    .executeTakeFirstOrThrow();
  return used ?? 0;
}
