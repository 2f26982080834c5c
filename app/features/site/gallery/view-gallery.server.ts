import { mainPhotosOf } from '~/features/media/queries/main-photos.server';
import { authorizeRow } from '~/features/memorials/access/authorize.server';
import { sharePath } from '~/features/memorials/memorial';
import { publicMemorials } from '~/features/memorials/queries/list-memorials.server';
import type { Platform } from '~/platform/platform.server';
import { galleryPath, type GalleryQuery } from './gallery-query';
import type { GalleryEntry, GalleryView } from './gallery-view';
import { searchGallery } from './search-gallery.server';

export async function viewGallery(platform: Platform, query: GalleryQuery): Promise<GalleryView> {
  const { ids, species, newer, older } = await searchGallery(platform, query);
  return {
    origin: platform.baseUrl,
    query,
    species,
    memorials: await entriesFor(platform, ids),
    newerPath: newer && galleryPath(newer),
    olderPath: older && galleryPath(older),
  };
}

async function entriesFor({ db, config }: Platform, ids: string[]): Promise<GalleryEntry[]> {
  if (ids.length === 0) return [];
  // Only public ones are read, since a memorial may have become private after its id was found.
  const rows = await publicMemorials(db, config).selectAll().where('id', 'in', ids).execute();
  const grants = rows.flatMap((row) => authorizeRow(row, null, 'view') ?? []);
  const photos = await mainPhotosOf(db, grants);
  return grants
    .map(({ memorial }) => memorial)
    .sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map(({ id, customUrl, name, species, gender, phase, birthDate, passingDate, theme }) => ({
      path: sharePath({ id, customUrl }),
      pet: { name, species, gender, phase, birthDate, passingDate, theme },
      photo: photos.get(id) ?? null,
    }));
}
