import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SectionHeading, type SectionEdit } from '~/features/memorials/section-heading';
import { formatLongDate } from '~/lib/dates/partial-date';
import { Island } from '~/ui/island';
import type { TimelineEntry, TimelineEvent } from './timeline';
import TimelinePictureRow from './timeline-picture-row.island';

const iconPaths: Record<TimelineEvent['kind'], string> = {
  birth:
    'M12 20v-8M12 14c-4.5 0-6.5-2.5-6.5-6.5 4.5 0 6.5 2.5 6.5 6.5zM12 11.5c0-4 2-6.5 6.5-6.5 0 4-2 6.5-6.5 6.5z',
  homecoming: 'M4 11.5L12 4.5l8 7M6.5 9.5v10h11v-10M10.3 19.5v-5h3.4v5',
  milestone: 'M12 4c.8 5 3 7.2 8 8-5 .8-7.2 3-8 8-.8-5-3-7.2-8-8 5-.8 7.2-3 8-8z',
  passing: 'M9 13h6v7.5H9zM12 3.5c2.8 3 2.8 6.5 0 6.5s-2.8-3.5 0-6.5z',
};

export function TimelineSection({
  entries,
  petName,
  canReport = false,
  edit,
}: {
  entries: TimelineEntry[];
  petName: string;
  canReport?: boolean;
  edit?: SectionEdit;
}): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section id="timeline" aria-labelledby="timeline-title" className="page-narrow page-section">
      <SectionHeading id="timeline-title" edit={edit} className="mb-8">
        {t`Timeline`}
      </SectionHeading>
      <ol>
        {entries.map((entry, index) => (
          <li
            key={index}
            className="group grid break-inside-avoid grid-cols-[2.5rem_minmax(0,1fr)] grid-rows-[auto_1fr] gap-x-3.5 sm:grid-cols-[10rem_2.5rem_minmax(0,1fr)] sm:gap-x-5"
          >
            <Marker kind={entry.kind} />
            <p className="pt-1.5 font-serif leading-7 text-accent sm:col-start-1 sm:row-start-1 sm:text-end sm:text-lg sm:leading-7">
              {entry.label}
            </p>
            <div className="pb-7 group-last:pb-0 sm:row-span-2 sm:pt-1.5 sm:pb-9">
              {entry.kind === 'pictures' ? (
                <Island when="visible">
                  <TimelinePictureRow entry={entry} petName={petName} canReport={canReport} />
                </Island>
              ) : (
                <>
                  <p dir="auto" className="written font-serif text-lg leading-7 sm:text-xl sm:leading-7">
                    {entry.title}
                  </p>
                  <time dateTime={entry.date} className="text-sm text-soft">
                    {formatLongDate(entry.date)}
                  </time>
                </>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Marker({ kind }: { kind: TimelineEntry['kind'] }): ReactNode {
  return (
    <div
      aria-hidden="true"
      className="relative row-span-2 flex items-start justify-center before:absolute before:top-5 before:-bottom-5 before:w-0.5 before:bg-accent/25 group-last:before:hidden sm:col-start-2"
    >
      {kind === 'pictures' ? (
        <span className="relative mt-3.5 size-3 rounded-full bg-accent ring-4 ring-paper" />
      ) : (
        <svg
          viewBox="0 0 24 24"
          strokeWidth="1.6"
          strokeLinecap="round"
          strokeLinejoin="round"
          className={clsx(
            'relative size-10 rounded-full fill-none p-2 ring-4 ring-paper',
            kind === 'milestone'
              ? 'border border-accent/40 bg-tint stroke-accent'
              : 'bg-accent stroke-on-accent',
            kind === 'passing' && 'shadow-[0_0_28px_6px] shadow-accent/40',
          )}
        >
          <path d={iconPaths[kind]} />
        </svg>
      )}
    </div>
  );
}
