import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { formPhotoCount } from '../limits';
import { mainPhotoOf } from '../main-photos.server';
import type { SavedPhotos } from '../media-item';
import { ownMediaItemFrom } from '../media-item-from-row.server';

export async function listOwnPhotos({ db }: Platform, grant: Grant<'arrangeMedia'>): Promise<SavedPhotos> {
  const mainId = (await mainPhotoOf(db, grant.memorial.id))?.id ?? '';
  const all = db
    .selectFrom('media')
    .where('memorial_id', '=', grant.memorial.id)
    .where('kind', '=', 'photo')
    .where('memory_id', 'is', null)
    .where('taken_down', '=', 0);
  const [first, latest, { count }] = await Promise.all([
    all.selectAll().where('id', '=', mainId).execute(),
    all
      .selectAll()
      .where('id', '<>', mainId)
      .orderBy('position', 'desc')
      .limit(formPhotoCount - 1)
      .execute(),
    all.select((eb) => eb.fn.countAll<number>().as('count')).executeTakeFirstOrThrow(),
  ]);
  return { photos: [...first, ...latest.reverse()].map(ownMediaItemFrom), count };
}
