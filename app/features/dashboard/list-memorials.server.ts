import { sql } from 'kysely';
import { restoreCutoff } from '~/features/editor/delete/delete-memorial.server';
import { mainPhotosOf } from '~/features/media/main-photos.server';
import type { MemorialCardContent } from '~/features/memorial-page/memorial-card';
import { managedBy } from '~/features/memorials/access/list-conditions.server';
import type { Privacy } from '~/features/memorials/access/privacy';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { petOf } from '~/features/memorials/memorial';
import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import type { MemoryStatus } from '~/features/tributes/memories/memory';
import { day } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';

export interface OwnMemorial extends MemorialCardContent, OfferingCounts {
  id: string;
  customUrl: string | null;
  isDraft: boolean;
  isCoOwned: boolean;
  privacy: Privacy;
  memories: number;
  waiting: number;
}

export interface DeletedMemorial {
  id: string;
  name: string;
  daysLeft: number;
}

export async function listMemorials({ db }: Platform, accountId: string): Promise<OwnMemorial[]> {
  const memories = db.selectFrom('memories').select((eb) => eb.fn.countAll<number>().as('count'));
  const withStatus = (status: MemoryStatus): typeof memories =>
    memories.where('status', '=', status).where('memorial_id', '=', sql.ref<string>('memorials.id'));
  const rows = await db
    .selectFrom('memorials')
    .where(managedBy(accountId))
    .leftJoin('memorial_tributes', 'memorial_tributes.memorial_id', 'memorials.id')
    .selectAll('memorials')
    .select([
      'candles',
      'flowers',
      withStatus('approved').as('approved'),
      withStatus('waiting').as('waiting'),
    ])
    .orderBy('memorials.created_at', 'desc')
    .execute();
  const photos = await mainPhotosOf(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => {
    const memorial = memorialFromRow(row);
    return {
      id: memorial.id,
      customUrl: memorial.customUrl,
      isDraft: !memorial.publishedAt,
      isCoOwned: memorial.ownerId !== accountId,
      privacy: memorial.privacy,
      pet: petOf(memorial),
      photo: photos.get(memorial.id) ?? null,
      candles: row.candles ?? 0,
      flowers: row.flowers ?? 0,
      memories: row.approved ?? 0,
      waiting: row.waiting ?? 0,
    };
  });
}

export async function listDeleted({ db }: Platform, accountId: string): Promise<DeletedMemorial[]> {
  const cutoff = restoreCutoff();
  const rows = await db
    .selectFrom('memorials')
    .select(['id', 'name', 'deleted_at'])
    .where('owner_id', '=', accountId)
    .where('deleted_at', '>', cutoff)
    .orderBy('deleted_at', 'desc')
    .$narrowType<{ deleted_at: string }>()
    .execute();
  return rows.map(({ id, name, deleted_at }) => ({
    id,
    name,
    daysLeft: Math.ceil((Date.parse(deleted_at) - Date.parse(cutoff)) / day),
  }));
}
