import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import { formPhotoCount } from '../limits';
import type { SavedPhotos } from '../media-item';
import { ownMediaItemFrom } from '../media-item-from-row.server';
import { mainPhotoOf } from '../queries/main-photos.server';
import { albumMedia } from '../queries/visible-media.server';

export async function listOwnPhotos({ db }: Platform, grant: Grant<'arrangeMedia'>): Promise<SavedPhotos> {
  const mainId = (await mainPhotoOf(db, grant))?.id ?? '';
  const all = albumMedia(db, grant).where('kind', '=', 'photo');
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
  return {
    photos: [...first, ...latest.reverse()].map(ownMediaItemFrom),
    count,
    theme: grant.memorial.theme,
  };
}
