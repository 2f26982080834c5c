import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import type { Database } from '~/platform/database/database.server';
import { unplaced } from '../album/album-order.server';
import { isOwnersDate } from '../dates/owners-date';
import type { MediaRow } from '../media-item-from-row.server';
import { unjoinedHalves } from '../queries/live-photos.server';

/**
 * If the album holds both halves of this item's Live Photo, the video leaves the album and becomes the photo's motion.
 * Returns the photo once it is joined, and otherwise null.
 *
 * What an owner has set on the video is handed to a photo that `isNew`. An older photo has settings of its own, so
 * then the two stay apart.
 */
export async function joinLivePhoto(
  transaction: Database,
  locked: LockedMemorial,
  item: Pick<MediaRow, 'id' | 'live_photo_id' | 'writer' | 'from_family'>,
  { isNew }: { isNew: boolean },
): Promise<MediaRow | null> {
  if (!item.live_photo_id) return null;
  const halves = await unjoinedHalves(transaction, locked.id, item).selectAll().orderBy('position').execute();
  const own = halves.find(({ id }) => id === item.id);
  const other = own && halves.find(({ kind }) => kind !== own.kind);
  if (!other) return null;

  const [photo, video] = own.kind === 'photo' ? [own, other] : [other, own];
  const settings = ownerSettingsOf(video);
  if (Object.keys(settings).length > 0 && !(isNew && photo === own)) return null;
  await transaction.updateTable('media').set({ collection: 'motion' }).where('id', '=', video.id).execute();
  return transaction
    .updateTable('media')
    .set({ ...settings, motion_id: video.id })
    .where('id', '=', photo.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

function ownerSettingsOf({ caption, dated, taken_on, starred, veiled, place }: MediaRow): Partial<MediaRow> {
  return {
    ...(caption && { caption }),
    ...(isOwnersDate(dated, taken_on) && { dated }),
    ...(starred === 1 && { starred }),
    ...(veiled === 1 && { veiled }),
    ...(place !== unplaced && { place }),
  };
}
