import type { Grant } from '~/features/memorials/access/authorize.server';
import { latestDay } from '~/lib/dates/partial-date';
import { day, today } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { OwnMediaItem } from '../../media-item';
import { ownMediaItemFrom } from '../../media-item-from-row.server';
import { mainPhotoOf } from '../../queries/main-photos.server';
import { picturesOf } from '../../queries/visible-media.server';
import { maxLastDaysPictures, type LastDays } from './last-days';

const daysBefore = 7;

/**
 * The pictures dated in the week up to the passing, or up to today if it has no date. Messaging apps strip a photo's
 * date, so undated ones that were added in that week count too.
 */
export async function readLastDays(db: Database, grant: Grant<'arrangeMedia'>): Promise<LastDays> {
  const passed = latestDay(grant.memorial.passingDate ?? today());
  const last = Math.min(Date.parse(passed), Date.now());
  const from = dateAt(last - daysBefore * day);
  // The owner's calendar may be a day ahead of UTC, or behind it.
  const before = dateAt(last + 2 * day);

  async function read(veiled: 0 | 1): Promise<OwnMediaItem[]> {
    const rows = await picturesOf(db, grant)
      .selectAll()
      .where('veiled', '=', veiled)
      .where((eb) =>
        eb.or([
          eb.and([eb('dated', 'like', '____-__-__'), eb('dated', '>=', from), eb('dated', '<', before)]),
          eb.and([eb('dated', 'is', null), eb('created_at', '>=', from), eb('created_at', '<', before)]),
        ]),
      )
      .orderBy((eb) => eb.case().when('dated', 'is', null).then(eb.lit(1)).else(eb.lit(0)).end())
      .orderBy('dated', 'desc')
      .orderBy('position', 'desc')
      .limit(maxLastDaysPictures)
      .execute();
    return rows.map(ownMediaItemFrom);
  }

  const [unveiled, veiled, mainPhoto] = await Promise.all([read(0), read(1), mainPhotoOf(db, grant)]);
  return { unveiled, veiled, mainPhotoId: mainPhoto?.id ?? null };
}

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
