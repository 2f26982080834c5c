import type { Grant } from '~/features/memorials/access.server';
import type { Life } from '~/features/memorials/life/life';
import { readLife } from '~/features/memorials/life/life-row.server';
import type { Shows } from '~/features/memorials/shows';
import type { Platform } from '~/platform/platform.server';
import { choosePictures, countLeftOut } from './choose-pictures.server';
import { lifeParts, type LifeHints, type LifePart, type LifeView } from './life-view';
import { presentLife } from './present-life';

export async function viewLife(
  platform: Platform,
  grant: Grant<'view'>,
): Promise<{ life: LifeView; lifeHints: LifeHints | null }> {
  const { memorial } = grant;
  const { shows } = memorial;
  const editor = grant.also('edit');
  const [life, photos, leftOut] = await Promise.all([
    readLife(platform.db, memorial.id),
    shows.timeline ? choosePictures(platform, grant) : [],
    editor && shows.timeline ? countLeftOut(platform, editor) : { undated: 0, outside: 0 },
  ]);
  return {
    life: presentLife(memorial, life, photos, shows),
    lifeHints: editor && { unwritten: unwrittenParts(life, shows), leftOut },
  };
}

function unwrittenParts(life: Life, shows: Shows): LifePart[] {
  const empty: Record<LifePart, boolean> = {
    'before-i-forget': Object.keys(life.answers).length === 0,
    story: life.story === '',
    favorites: shows.favorites && Object.keys(life.favorites).length === 0,
    milestones: shows.timeline && !life.homecoming && life.milestones.length === 0,
  };
  return (Object.keys(lifeParts) as LifePart[]).filter((part) => empty[part]);
}
