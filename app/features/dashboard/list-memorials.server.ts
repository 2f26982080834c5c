import { mainPhotosOf } from '~/features/media/main-photos.server';
import { keptBy } from '~/features/memorials/list-conditions.server';
import { petOf, sharePath } from '~/features/memorials/memorial';
import { memorialFrom } from '~/features/memorials/memorial-row.server';
import type { Privacy } from '~/features/memorials/privacy';
import type { CardContent } from '~/features/page/memorial-card';
import type { Platform } from '~/platform/platform.server';

export interface OwnMemorial extends CardContent {
  id: string;
  path: string;
  isDraft: boolean;
  privacy: Privacy;
}

export async function listMemorials({ db }: Platform, accountId: string): Promise<OwnMemorial[]> {
  const rows = await db
    .selectFrom('memorials')
    .selectAll()
    .where(keptBy(accountId))
    .orderBy('created_at', 'desc')
    .execute();
  const photos = await mainPhotosOf(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map(memorialFrom).map((memorial) => ({
    id: memorial.id,
    path: sharePath(memorial),
    isDraft: !memorial.publishedAt,
    privacy: memorial.privacy,
    pet: petOf(memorial),
    photo: photos.get(memorial.id) ?? null,
  }));
}
