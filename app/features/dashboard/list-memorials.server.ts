import { mainPhotosOf } from '~/features/media/queries/main-photos.server';
import type { MemorialCardContent } from '~/features/memorial-page/memorial-card';
import { authorizeManaged } from '~/features/memorials/access/authorize.server';
import type { Privacy } from '~/features/memorials/access/privacy';
import { petOf } from '~/features/memorials/memorial';
import { allOwnedMemorials, managedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { countManagedMemories } from '~/features/memorials/queries/visible-memories.server';
import { restoreCutoff } from '~/features/memorials/restore-period';
import { remindedMemorialIds } from '~/features/notifications/reminders/reminders.server';
import { readOfferStatuses } from '~/features/sharing/handover/giving/given-pages.server';
import type { HandoverStatus } from '~/features/sharing/handover/giving/giving';
import type { Audience } from '~/features/sharing/privacy/audience';
import { audienceReader } from '~/features/sharing/privacy/read-audiences.server';
import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import { shownCounts } from '~/features/tributes/candles-and-flowers/offering-counts';
import { day } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';

export interface OwnMemorial extends MemorialCardContent, OfferingCounts {
  id: string;
  customUrl: string | null;
  isDraft: boolean;
  isCoOwned: boolean;
  privacy: Privacy;
  audience: Audience;
  memories: number;
  waiting: number;
  hasReminder: boolean;
  handover: HandoverStatus | null;
}

export interface DeletedMemorial {
  id: string;
  name: string;
  daysLeft: number;
}

export async function listMemorials(platform: Platform, accountId: string): Promise<OwnMemorial[]> {
  const { db } = platform;
  const audienceOf = await audienceReader(platform, accountId);
  const grants = await authorizeManaged(db, accountId);
  const photos = await mainPhotosOf(db, grants);
  const memories = byId(await countManagedMemories(db, accountId));
  const offerings = byId(
    await managedMemorials(db, accountId)
      .innerJoin('memorial_tributes', 'memorial_tributes.memorial_id', 'memorials.id')
      .select(['id', 'candles', 'flowers', 'love'])
      .execute(),
  );

  const reminded = await remindedMemorialIds(platform, accountId);
  const offers = await readOfferStatuses(db, accountId);
  const listed: OwnMemorial[] = [];
  for (const grant of grants) {
    const { memorial } = grant;
    const counts = { ...memories.get(memorial.id) };
    listed.push({
      id: memorial.id,
      customUrl: memorial.customUrl,
      isDraft: !memorial.publishedAt,
      isCoOwned: memorial.ownerId !== accountId,
      privacy: memorial.privacy,
      audience: await audienceOf(grant),
      pet: petOf(memorial),
      photo: photos.get(memorial.id) ?? null,
      ...shownCounts(offerings.get(memorial.id), memorial.phase),
      memories: counts.approved ?? 0,
      waiting: counts.waiting ?? 0,
      hasReminder: reminded.includes(memorial.id),
      handover: offers.get(memorial.id) ?? null,
    });
  }
  return listed;
}

export async function listDeleted({ db }: Platform, accountId: string): Promise<DeletedMemorial[]> {
  const cutoff = restoreCutoff();
  const rows = await allOwnedMemorials(db, accountId)
    .select(['id', 'name', 'deleted_at'])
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

function byId<Row extends { id: string }>(rows: Row[]): Map<string, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}
