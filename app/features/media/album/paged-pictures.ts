import { memorialPath } from '~/features/memorials/memorial-path';
import type { PagedPictures } from '../viewer/use-paged-pictures';
import type { AlbumSlice } from './album';

/** What the lightbox goes through. With `leads`, the slice is the page's best pictures, which the rest follow. */
export function pagedPictures(
  memorialId: string,
  { photos, start, total }: AlbumSlice,
  { leads = false } = {},
): PagedPictures {
  const query: Record<string, string> = leads ? { first: photos.map(({ id }) => id).join() } : {};
  return { photos, start, total, source: { path: memorialPath(memorialId, 'album/pictures'), query } };
}

/** The same for the slideshow, which leaves out veiled photos, and also videos, so that it never makes a sound. */
export function pagedStills(memorialId: string, part: AlbumSlice, { leads = false } = {}): PagedPictures {
  const photos =
    part.start === 0 ? part.photos.filter(({ kind, veiled }) => kind !== 'video' && !veiled) : [];
  const { source } = pagedPictures(memorialId, { ...part, photos }, { leads });
  return {
    photos,
    start: 0,
    total: part.stills - part.veiledStills,
    source: source && { ...source, query: { ...source.query, stills: 'on' } },
  };
}
