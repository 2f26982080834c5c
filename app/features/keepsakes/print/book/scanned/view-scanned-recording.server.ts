import type { MediaItem } from '~/features/media/media-item';
import { mediaItemFrom } from '~/features/media/media-item-from-row.server';
import { visibleMedia } from '~/features/media/queries/visible-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import type { Theme } from '~/features/memorials/themes';
import { isUuid } from '~/features/memorials/urls/custom-url';
import type { Platform } from '~/platform/platform.server';

export interface ScannedRecording {
  petName: string;
  pageTheme: Theme;
  pagePhase: Phase;
  pagePath: string;
  /** Null once it has been removed or hidden. A printed code outlasts that, so it still leads to the memorial. */
  item: MediaItem | null;
}

export async function viewScannedRecording(
  { db }: Platform,
  grant: Grant<'view'>,
  mediaId: string,
): Promise<ScannedRecording> {
  const row =
    isUuid(mediaId) &&
    (await visibleMedia(db, grant)
      .selectAll()
      .where('media.id', '=', mediaId)
      .where('kind', '<>', 'photo')
      .executeTakeFirst());
  const { name, theme, phase } = grant.memorial;
  return {
    petName: name,
    pageTheme: theme,
    pagePhase: phase,
    pagePath: sharePath(grant.memorial),
    item: row ? mediaItemFrom(row) : null,
  };
}
