import type { Grant } from '~/features/memorials/access/authorize.server';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Platform } from '~/platform/platform.server';
import { selectTimelinePictures, countOmittedPictures } from '../timeline/select-timeline-pictures.server';
import { buildLifeView } from './build-life-view';
import type { LifeView, OmittedPictureCounts } from './life-view';

export async function viewLife(
  platform: Platform,
  grant: Grant<'view'>,
): Promise<{ life: LifeView; leftOutOfTimeline: OmittedPictureCounts | null }> {
  const { memorial } = grant;
  const { shows } = memorial;
  const editor = grant.grantFor('edit');
  const [life, photos, leftOut] = await Promise.all([
    readLife(platform.db, grant),
    shows.timeline ? selectTimelinePictures(platform, grant) : [],
    editor && shows.timeline ? countOmittedPictures(platform, editor) : null,
  ]);
  return {
    life: buildLifeView(memorial, life, photos, shows),
    leftOutOfTimeline: leftOut,
  };
}
