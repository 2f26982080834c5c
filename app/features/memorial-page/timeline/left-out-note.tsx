import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { albumPath } from '~/features/media/album/album';
import type { Phase } from '~/features/memorials/memorial';
import type { OmittedPictureCounts } from '../life/life-view';

function describeLeftOut({ undated, outside }: OmittedPictureCounts, phase: Phase): string {
  if (outside === 0)
    return t`The timeline leaves out ${plural(undated, { one: '# picture with no date', other: '# pictures with no date' })}.`;
  if (undated === 0)
    return phase === 'living'
      ? t`The timeline leaves out ${plural(outside, { one: '# picture dated before the birth or in the future', other: '# pictures dated before the birth or in the future' })}.`
      : t`The timeline leaves out ${plural(outside, { one: '# picture dated before the birth or after the passing', other: '# pictures dated before the birth or after the passing' })}.`;
  return phase === 'living'
    ? t`The timeline leaves out ${plural(undated, { one: '# picture with no date', other: '# pictures with no date' })}, and ${plural(outside, { one: '# picture dated before the birth or in the future', other: '# pictures dated before the birth or in the future' })}.`
    : t`The timeline leaves out ${plural(undated, { one: '# picture with no date', other: '# pictures with no date' })}, and ${plural(outside, { one: '# picture dated before the birth or after the passing', other: '# pictures dated before the birth or after the passing' })}.`;
}

/** Tells an owner why some pictures are not on the timeline. */
export function LeftOutNote({
  memorialId,
  phase,
  leftOut,
}: {
  memorialId: string;
  phase: Phase;
  leftOut: OmittedPictureCounts;
}): ReactNode {
  if (leftOut.undated + leftOut.outside === 0) return null;
  return (
    <p className="page-narrow mt-10 text-center text-sm text-soft print:hidden">
      {describeLeftOut(leftOut, phase)}{' '}
      {t({
        message: 'A year is enough to place one. Visitors do not see this note.',
        comment: '"One" is a picture, placed on the timeline',
      })}{' '}
      <a href={albumPath(memorialId)} className="link">
        {t`Set the dates`}
      </a>
    </p>
  );
}
