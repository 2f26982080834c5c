import type { MediaItem } from '~/features/media/media-item';
import type { PrintPicture } from '../print-document';
import { sharpWidth } from './layout/photo-fit';

/** On the longer side. Fewer cannot sharply fill the place on the cover, or a page with one photo. */
const fewestPixels = 800;

/**
 * The photos to warn of, each once and the smallest first: any that prints soft, and those of `featured` that stay
 * sharp only by being printed small.
 */
export function smallPhotos(pictures: PrintPicture[], featured: MediaItem[]): MediaItem[] {
  const soft = pictures.flatMap(({ source, width, crop }) =>
    'photo' in source && source.photo.kind === 'photo' && width > sharpWidth(source.photo, crop) + 1
      ? source.photo
      : [],
  );
  const small = featured.filter(({ width, height }) => Math.max(width, height) < fewestPixels);
  const byId = new Map([...soft, ...small].map((photo) => [photo.id, photo]));
  return [...byId.values()].sort((a, b) => a.width * a.height - b.width * b.height);
}
