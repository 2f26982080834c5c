import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Database } from '~/platform/database/database.server';
import { isMotionOfShownPhoto } from './visible-media.server';

/** The bytes that count toward an account's allowance. Taken-down media does not, since the owner cannot remove it. */
export async function readUsedBytes(db: Database, ownerId: string): Promise<number> {
  const { used } = await allOwnedMemorials(db, ownerId)
    .innerJoin('media', 'media.memorial_id', 'memorials.id')
    .select((eb) => eb.fn.sum<number | null>('media.bytes').as('used'))
    .where('counted', '=', 1)
    .where((eb) => eb('collection', 'not in', ['removed', 'motion']).or(isMotionOfShownPhoto))
    .where('media.taken_down', '=', 0)
    .executeTakeFirstOrThrow();
  return used ?? 0;
}
