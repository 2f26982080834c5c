import type { FilmToShare } from '~/features/memorial-page/share-targets';
import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { FilmFormat } from '../film-format';
import { filmPath } from '../film-paths';
import { videoFileName } from './video-file-name';
import { readyVideoUrl } from './video-status.server';

interface VideoOffers {
  /** For the share menu's Instagram choice. */
  filmToShare: FilmToShare | null;
  /** Of the film that is on the page. */
  videoUrl: string | null;
}

/** A cached page may hold these, because whatever finishes or withdraws a video also changes the memorial's version. */
export async function readVideoOffers(
  { db, ffmpeg }: Platform,
  grant: Grant<'view'>,
  onPage: FilmFormat | null,
): Promise<VideoOffers> {
  const { id, name, privacy } = grant.memorial;
  const canEdit = grant.can('edit');
  const videoUrl = onPage && (await readyVideoUrl(db, grant, onPage));
  const url = onPage === 'tall' ? videoUrl : canEdit && (await readyVideoUrl(db, grant, 'tall'));
  if (url) {
    const filmToShare = { url, fileName: videoFileName(name, 'tall'), isPublic: privacy === 'public' };
    return { videoUrl, filmToShare };
  }
  return { videoUrl, filmToShare: canEdit && ffmpeg ? { makePath: `${filmPath(id)}?format=tall` } : null };
}
