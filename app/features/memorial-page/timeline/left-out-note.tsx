import type { ReactNode } from 'react';
import { albumPath } from '~/features/media/album/album';
import type { Phase } from '~/features/memorials/memorial';
import { plural } from '~/lib/text';
import type { OmittedPictureCounts } from '../life/life-view';

const outsideWording: Record<Phase, (pictures: string) => string> = {
  living: (pictures) => `${pictures} dated before the birth or in the future`,
  memorial: (pictures) => `${pictures} dated before the birth or after the passing`,
};

/** Tells an owner why some pictures are not on the timeline. */
export function LeftOutNote({
  memorialId,
  phase,
  leftOut: { undated, outside },
}: {
  memorialId: string;
  phase: Phase;
  leftOut: OmittedPictureCounts;
}): ReactNode {
  const groups = [
    undated > 0 && `${plural(undated, 'picture')} with no date`,
    outside > 0 && outsideWording[phase](plural(outside, 'picture')),
  ].filter(Boolean);
  if (groups.length === 0) return null;
  return (
    <p className="page-narrow mt-10 text-center text-sm text-soft print:hidden">
      {`The timeline leaves out ${groups.join(', and ')}. A year is enough to place one. Visitors do not see this note. `}
      <a href={albumPath(memorialId)} className="link">
        Set the dates
      </a>
    </p>
  );
}
