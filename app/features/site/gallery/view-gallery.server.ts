import { mainPhotosOf } from '~/features/media/main-photos.server';
import { publiclyListed } from '~/features/memorials/access/list-conditions.server';
import { memorialFromRow } from '~/features/memorials/fields/memorial-row.server';
import { sharePath } from '~/features/memorials/memorial';
import type { Platform } from '~/platform/platform.server';
import { galleryPath, type GalleryQuery } from './gallery-query';
import type { GalleryEntry, GalleryView } from './gallery-view';
import { searchGallery } from './search-gallery.server';

export async function viewGallery(platform: Platform, query: GalleryQuery): Promise<GalleryView> {
  const { ids, newer, older } = await searchGallery(platform, query);
  return {
    origin: platform.baseUrl,
    query,
    memorials: await entriesFor(platform, ids),
    newerPath: newer && galleryPath(newer),
    olderPath: older && galleryPath(older),
  };
}

async function entriesFor({ db, config }: Platform, ids: string[]): Promise<GalleryEntry[]> {
  if (ids.length === 0) return [];
  const [rows, photos] = await Promise.all([
    // `listed` is checked again, since a memorial may have become private after its id was found.
    db.selectFrom('memorials').selectAll().where('id', 'in', ids).where(publiclyListed(config)).execute(),
    mainPhotosOf(db, ids),
  ]);
  return rows
    .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map(memorialFromRow)
    .map(({ id, customUrl, name, species, birthDate, passingDate, theme }) => ({
      path: sharePath({ id, customUrl }),
      pet: { name, species, birthDate, passingDate, theme },
      photo: photos.get(id) ?? null,
    }));
}
