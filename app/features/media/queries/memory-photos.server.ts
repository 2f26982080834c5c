import { sql } from 'kysely';
import type { Grant, ReadGrant } from '~/features/memorials/access/authorize.server';
import { isInGranted } from '~/features/memorials/queries/is-in-granted.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { MediaKind } from '../limits';
import type { MediaQuery } from './visible-media.server';

/** The photos and recordings of memories that were read under these grants. Whoever may read a memory may see them. */
export function mediaOfMemories(db: Database, grants: ReadGrant[], memories: { id: string }[]): MediaQuery {
  return db
    .selectFrom('media')
    .where(
      'memory_id',
      'in',
      memories.map(({ id }) => id),
    )
    .where(isInGranted('media', grants))
    .where('collection', 'in', ['memory', 'album'])
    .where('taken_down', '=', 0);
}

/** To select beside a row of `memories`: the kind of its recording, or else `photo`, or null if it has only words. */
export const memoryMediaKind = sql<MediaKind | null>`(select kind from media
  where media.memory_id = memories.id and media.taken_down = 0 order by kind = 'photo' limit 1)`;

export interface UncountedPhoto {
  bytes: number;
  writer: string;
  status: Tables['memories']['status'];
}

/** Visitors' photos that are outside the owner's allowance, less those of hidden memories older than `hiddenSince`. */
export function readUncountedPhotos(
  db: Database,
  { memorial }: Grant<'write'>,
  hiddenSince: string,
): Promise<UncountedPhoto[]> {
  return db
    .selectFrom('media')
    .innerJoin('memories', 'memories.id', 'media.memory_id')
    .select(['bytes', 'memories.writer', 'status'])
    .where('media.memorial_id', '=', memorial.id)
    .where('counted', '=', 0)
    .where((eb) => eb('status', '<>', 'hidden').or('memories.created_at', '>', hiddenSince))
    .execute();
}
