import type { FilmToShare } from '~/features/memorial-page/share-targets';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { FilmFormat } from '../film-format';
import { filmPath } from '../film-paths';
import { videoFileName } from './video-file-name';
import { readyVideoUrl } from './video-status.server';

/** A cached page may hold this, because whatever finishes or withdraws a video also changes the memorial's version. */
export async function readFilmToShare(
  { db, ffmpeg }: Platform,
  grant: Grant<'view'>,
  onPage: FilmFormat | null,
): Promise<FilmToShare | null> {
  const { id, name, privacy } = grant.memorial;
  const canEdit = grant.can('edit');
  if (!canEdit && onPage !== 'tall') return null;
  const url = await readyVideoUrl(db, grant, 'tall');
  if (url) return { url, fileName: videoFileName(name, 'tall'), isPublic: privacy === 'public' };
  return canEdit && ffmpeg ? { makePath: `${filmPath(id)}?format=tall` } : null;
}
