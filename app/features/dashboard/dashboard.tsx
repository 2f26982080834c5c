import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { draftPath } from '~/features/editor/wizard/drafts/draft';
import { TakenDownSection } from '~/features/moderation/takedowns/taken-down-section';
import { AcceptedPages } from '~/features/sharing/handover/giving/accepted-pages';
import { Alert } from '~/ui/alert';
import { Icon } from '~/ui/icon';
import { MessagePage } from '~/ui/message-page';
import { RecentActivity } from './activity/activity-log';
import type { DashboardProblem } from './dashboard-problem';
import { dashboardWording } from './dashboard-wording';
import { OwnMemorialCard } from './own-memorial-card';
import type { DashboardView } from './read-dashboard.server';
import { RecentlyDeleted } from './recently-deleted';
import { WaitingMemories } from './waiting-memories';

export function Dashboard({ view, problem }: { view: DashboardView; problem?: DashboardProblem }): ReactNode {
  const { memorials, deleted, takedowns, queue, activity, nextDraftId, phase } = view;
  const wording = dashboardWording(phase);
  const problemFor = (id: string): string | undefined =>
    problem?.memorialId === id ? problem.message : undefined;
  const isForUnknownMemorial = problem && ![...memorials, ...deleted].some(({ id }) => problemFor(id));
  const pageAlert = isForUnknownMemorial && <Alert className="mt-6">{problem.message}</Alert>;
  const recentlyDeleted = deleted.length > 0 && <RecentlyDeleted deleted={deleted} problemFor={problemFor} />;
  const importLink = (
    <Link to="/dashboard/import" className="button-quiet">
      {t`Import a downloaded copy`}
    </Link>
  );
  const lettersLink = view.hasStrayLetters && (
    <Link to="/letters" className="button-quiet">
      {t`Your letters`}
    </Link>
  );

  if (memorials.length === 0 && takedowns.entries.length === 0) {
    return (
      <>
        <div className="page-narrow">
          <AcceptedPages pages={view.accepted} />
        </div>
        <MessagePage title={wording.title} picture="/art/portrait/dog/sunset.svg">
          <p className="text-lg text-soft">{t`A name is all you need. Everything is saved as you go.`}</p>
          <Link to="/create" className="button mt-3">
            {wording.startFirst}
          </Link>
          {importLink}
          {lettersLink}
          {pageAlert}
        </MessagePage>
        <div className="page-narrow">{recentlyDeleted}</div>
      </>
    );
  }

  // Most people have one memorial, and a wide screen has room for the rest beside it.
  const hasOneMemorial = memorials.length === 1;
  return (
    <div className="page pt-8 sm:pt-12">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-4">
        <h1 className="title">{wording.title}</h1>
        <Link to={draftPath(nextDraftId)} className="button-outline">
          <Icon name="plus" />
          {wording.startAnother}
        </Link>
      </div>
      {pageAlert}
      <AcceptedPages pages={view.accepted} />
      <TakenDownSection {...takedowns} />
      <div
        className={clsx(
          'mt-7 grid grid-cols-1 items-start gap-x-12 gap-y-14',
          hasOneMemorial && 'md:grid-cols-2 lg:grid-cols-[2fr_3fr]',
        )}
      >
        <ul
          aria-label={wording.list}
          className={clsx(
            'grid min-w-0 grid-cols-1 items-start gap-6',
            !hasOneMemorial && 'sm:grid-cols-2 lg:grid-cols-3',
          )}
        >
          {memorials.map((memorial) => (
            <li key={memorial.id}>
              <OwnMemorialCard memorial={memorial} problem={problemFor(memorial.id)} />
            </li>
          ))}
        </ul>
        {memorials.some(({ isDraft }) => !isDraft) && (
          <div
            className={clsx(
              'grid min-w-0 grid-cols-1 items-start gap-10',
              !hasOneMemorial && 'lg:grid-cols-2',
            )}
          >
            <section aria-labelledby="wall-title">
              <h2 id="wall-title" tabIndex={-1} className="heading mb-5 scroll-mt-6">
                {wording.waiting}
              </h2>
              <WaitingMemories queue={queue} phase={phase} />
              {queue.older && (
                <Link to="/dashboard/waiting" className="button-outline mt-5">
                  {t`See all that are waiting`}
                </Link>
              )}
            </section>
            <section aria-labelledby="activity-title">
              <h2 id="activity-title" className="heading mb-5">
                {t`Recent activity`}
              </h2>
              <RecentActivity activity={activity} phase={phase} />
            </section>
          </div>
        )}
      </div>
      <p className="mt-10 -ms-3">
        {importLink}
        {lettersLink}
      </p>
      {recentlyDeleted}
    </div>
  );
}
