import type { ReactNode } from 'react';
import { albumPath } from '~/features/media/album/album';
import { plural } from '~/lib/text';
import type { OmittedPictureCounts } from '../life/life-view';

/** Tells an owner why some pictures are not on the timeline. */
export function LeftOutNote({
  memorialId,
  leftOut: { undated, outside },
}: {
  memorialId: string;
  leftOut: OmittedPictureCounts;
}): ReactNode {
  const groups = [
    undated > 0 && `${plural(undated, 'picture')} with no date`,
    outside > 0 && `${plural(outside, 'picture')} dated before the birth or after the passing`,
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
