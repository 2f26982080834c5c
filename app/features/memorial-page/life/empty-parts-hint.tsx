import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { plural } from '~/lib/text';
import { Icon } from '~/ui/icon';
import { lifeParts, type OmittedPictureCounts, type LifeHints } from './life-view';

interface Props {
  memorialId: string;
  petName: string;
  hints: LifeHints;
}

/** The only place that tells an owner which parts are empty. Visitors never see an empty part. */
export function EmptyPartsHint({ memorialId, petName, hints: { unwritten, leftOut } }: Props): ReactNode {
  const notes = leftOutNotes(leftOut);
  if (unwritten.length === 0 && !notes) return null;
  return (
    <section aria-label="Room for more" className="page-narrow print:hidden">
      <div className="grid grid-cols-1 gap-2 rounded-card border border-dashed border-field px-5 py-5 text-center text-soft">
        {unwritten.length > 0 && (
          <>
            <p className="written">{`There is room for more about ${petName}, whenever you are ready.`}</p>
            <ul className="mx-auto flex flex-col items-start justify-center gap-x-2 sm:flex-row sm:flex-wrap">
              {unwritten.map((part) => (
                <li key={part}>
                  <Link
                    to={`${href('/memorial/:id/edit', { id: memorialId })}#${part}`}
                    className="button-quiet"
                  >
                    <Icon name="plus" className="size-4" />
                    {lifeParts[part]}
                  </Link>
                </li>
              ))}
            </ul>
          </>
        )}
        {notes && (
          <p className="text-sm">
            {`${notes} `}
            <Link to={href('/memorial/:id/album', { id: memorialId })} className="link">
              Set the dates
            </Link>
          </p>
        )}
        <p className="text-sm">Visitors do not see this note.</p>
      </div>
    </section>
  );
}

function leftOutNotes({ undated, outside }: OmittedPictureCounts): string | null {
  const groups = [
    undated > 0 && `${plural(undated, 'picture')} with no date`,
    outside > 0 && `${plural(outside, 'picture')} dated before the birth or after the passing`,
  ].filter(Boolean);
  return groups.length > 0
    ? `The timeline leaves out ${groups.join(', and ')}. A year is enough to place one.`
    : null;
}
