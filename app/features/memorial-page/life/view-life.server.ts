import type { Grant } from '~/features/memorials/access/authorize.server';
import type { SectionVisibility } from '~/features/memorials/fields/section-visibility';
import type { Life } from '~/features/memorials/life/life';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Platform } from '~/platform/platform.server';
import { selectTimelinePictures, countOmittedPictures } from '../timeline/select-timeline-pictures.server';
import { buildLifeView } from './build-life-view';
import { lifeParts, type LifeHints, type LifePart, type LifeView } from './life-view';

export async function viewLife(
  platform: Platform,
  grant: Grant<'view'>,
): Promise<{ life: LifeView; lifeHints: LifeHints | null }> {
  const { memorial } = grant;
  const { shows } = memorial;
  const editor = grant.grantFor('edit');
  const [life, photos, leftOut] = await Promise.all([
    readLife(platform.db, grant),
    shows.timeline ? selectTimelinePictures(platform, grant) : [],
    editor && shows.timeline ? countOmittedPictures(platform, editor) : { undated: 0, outside: 0 },
  ]);
  return {
    life: buildLifeView(memorial, life, photos, shows),
    lifeHints: editor && { unwritten: unwrittenParts(life, shows), leftOut },
  };
}

function unwrittenParts(life: Life, shows: SectionVisibility): LifePart[] {
  const empty: Record<LifePart, boolean> = {
    'before-i-forget': Object.keys(life.answers).length === 0,
    story: life.story === '',
    favorites: shows.favorites && Object.keys(life.favorites).length === 0,
    milestones: shows.timeline && !life.homecoming && life.milestones.length === 0,
  };
  return (Object.keys(lifeParts) as LifePart[]).filter((part) => empty[part]);
}
