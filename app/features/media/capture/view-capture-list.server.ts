import type { Grant } from '~/features/memorials/access/authorize.server';
import { sharePath } from '~/features/memorials/memorial';
import type { Platform } from '~/platform/platform.server';
import type { OwnMediaItem } from '../media-item';
import { ownMediaItemFrom } from '../media-item-from-row.server';
import { albumMedia } from '../queries/visible-media.server';
import { captureIdeasFor, type CaptureIdea } from './capture-ideas';

export interface CaptureEntry extends CaptureIdea {
  /** The newest one that is still in the album. */
  captured: OwnMediaItem | null;
}

export interface CaptureList {
  memorialId: string;
  petName: string;
  pagePath: string;
  isPrivate: boolean;
  showsAudio: boolean;
  entries: CaptureEntry[];
}

export async function viewCaptureList({ db }: Platform, grant: Grant<'edit'>): Promise<CaptureList> {
  const { memorial } = grant;
  const entries = captureIdeasFor(memorial).map(async (idea) => {
    const row = await albumMedia(db, grant)
      .selectAll()
      .where('captured_as', '=', idea.topic)
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst();
    return { ...idea, captured: row ? ownMediaItemFrom(row) : null };
  });
  return {
    memorialId: memorial.id,
    petName: memorial.name,
    pagePath: sharePath(memorial),
    isPrivate: memorial.privacy === 'private',
    showsAudio: memorial.shows.audio,
    entries: await Promise.all(entries),
  };
}
