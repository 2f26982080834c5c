import { plural, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { href, Link } from 'react-router';
import { draftPath } from '~/features/editor/wizard/drafts/draft';
import { MemorialCard } from '~/features/memorial-page/memorial-card';
import TodaysRemembrance from '~/features/memorial-page/todays-remembrance.island';
import { sharePath, type Phase } from '~/features/memorials/memorial';
import { ReminderOffer } from '~/features/notifications/reminders/reminder-offer';
import { OfferStatusLink } from '~/features/sharing/handover/giving/hand-over-links';
import { today } from '~/lib/dates/time';
import { Icon } from '~/ui/icon';
import type { OwnMemorial } from './list-memorials.server';
import { PrivacyForm } from './privacy-form';

interface Props {
  memorial: OwnMemorial;
  problem?: string;
}

function describeCounts({ pet, candles, flowers, love = 0, memories }: OwnMemorial): string[] {
  const hearts = plural(love, { one: '# heart', other: '# hearts' });
  if (pet.phase === 'living') return [hearts, plural(memories, { one: '# story', other: '# stories' })];
  return [
    plural(candles, { one: '# candle', other: '# candles' }),
    plural(flowers, { one: '# flower', other: '# flowers' }),
    ...(love ? [hearts] : []),
    plural(memories, { one: '# memory', other: '# memories' }),
  ];
}

function describeWaiting(count: number, phase: Phase): string {
  return phase === 'living'
    ? plural(count, { one: '# story waiting', other: '# stories waiting' })
    : plural(count, { one: '# memory waiting', other: '# memories waiting' });
}

export function OwnMemorialCard({ memorial, problem }: Props): ReactNode {
  const { id, pet, photo, isDraft, isCoOwned } = memorial;
  return (
    <MemorialCard
      pet={pet}
      photo={photo}
      title={
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <h2 className="written min-w-0 text-2xl">
            <Link to={isDraft ? draftPath(id) : sharePath(memorial)} className="hover:underline">
              {pet.name || t`No name yet`}
            </Link>
          </h2>
          {(isDraft || isCoOwned) && (
            <span className="badge">
              {isDraft
                ? t({ message: 'Draft', comment: 'Noun, on a badge: a page that is not yet published' })
                : t`You are a co-owner`}
            </span>
          )}
        </div>
      }
    >
      {isDraft ? <DraftControls id={id} /> : <PageControls memorial={memorial} problem={problem} />}
    </MemorialCard>
  );
}

function DraftControls({ id }: { id: string }): ReactNode {
  return (
    <>
      <p className="text-soft">{t`Saved as you left it. Only you can see it.`}</p>
      <div className="mt-3 flex gap-2">
        <Link to={draftPath(id)} className="button flex-1">
          {t`Continue`}
        </Link>
        <Link to={href('/memorial/:id/delete', { id })} className="button-quiet">
          {t`Discard`}
        </Link>
      </div>
    </>
  );
}

function PageControls({ memorial, problem }: Props): ReactNode {
  const { id, pet, privacy, waiting, isCoOwned, hasReminder } = memorial;
  // Once shown, the link stays, or the queue below it would move when its last memory is decided.
  const [hadWaiting] = useState(waiting > 0);
  const isLiving = pet.phase === 'living';
  const counts = describeCounts(memorial);
  return (
    <>
      <TodaysRemembrance
        pet={pet}
        today={today()}
        askPath={isLiving || privacy === 'private' ? undefined : `${sharePath(memorial)}?send=candle`}
        className="my-2 rounded-2xl bg-tint p-3"
      />
      <p className="flex flex-wrap gap-x-4">
        {counts.map((count) => (
          <span key={count}>{count} </span>
        ))}
      </p>
      {memorial.handover && <OfferStatusLink memorialId={id} status={memorial.handover} />}
      {(hadWaiting || waiting > 0) && (
        <Link
          key={waiting}
          to="/dashboard/waiting"
          className="menu-item mt-2 bg-tint font-semibold text-accent"
        >
          <Icon name="mail" />
          <span className="flex-1">{describeWaiting(waiting, pet.phase)}</span>
          <Icon name="right" />
        </Link>
      )}
      <div className="my-3 grid grid-cols-2 gap-2">
        <Link to={sharePath(memorial)} className="button">
          {t({ message: 'View', comment: 'Verb, on a button: open the page' })}
        </Link>
        <Link to={href('/memorial/:id/edit', { id })} className="button-outline">
          {t`Edit`}
        </Link>
      </div>
      <div className="-mx-2 -mb-2">
        <Link to={`${sharePath(memorial)}?send`} className="menu-item">
          <Icon name="send" className="size-5 text-accent" />
          {t`Send to family`}
        </Link>
        <PrivacyForm memorial={memorial} problem={problem} />
        <Link to={href('/memorial/:id/keepsakes', { id })} className="menu-item">
          <Icon name="photo" className="size-5 text-accent" />
          {t`Keepsakes`}
        </Link>
        {isLiving ? (
          <Link to={href('/memorial/:id/good-days', { id })} className="menu-item">
            <Icon name="landscape" className="size-5 text-accent" />
            {t`Good days`}
          </Link>
        ) : (
          <ReminderOffer memorialId={id} pet={pet} isAsked={hasReminder} className="menu-item" />
        )}
        <div className="flex items-center">
          <Link to={href('/memorial/:id/sharing', { id })} className="menu-item">
            <Icon name="heart" className="size-5 text-accent" />
            {t`Family and sharing`}
          </Link>
          {!isCoOwned && (
            <Link to={href('/memorial/:id/delete', { id })} className="button-quiet font-normal text-soft">
              {t`Delete`}
            </Link>
          )}
        </div>
      </div>
    </>
  );
}
