import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { PracticeLogo } from '~/features/accounts/practices/practice-logo';
import { englishPlural } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { ActionButton, ReasonForm } from '../console/console-forms';
import { UtcTime } from '../console/console-parts';
import type { PracticeView } from './read-practices.server';

export function PracticeCard({ practice }: { practice: PracticeView }): ReactNode {
  const { name, logo, contact, wording, managers, counts, status } = practice;
  return (
    <article className="card grid grid-cols-1 gap-4 p-5 sm:p-7">
      <p className="flex flex-wrap items-center justify-between gap-2">
        <span className="badge">{standingOf(practice)}</span>
        <span className="text-sm text-soft">
          Set up <UtcTime time={practice.createdAt} />
        </span>
      </p>
      <div className="flex flex-wrap items-center gap-4">
        <PracticeLogo logo={logo} className="h-24 max-w-60" />
        <div className="min-w-0">
          <h2 className="written text-2xl">
            <bdi>{name}</bdi>
          </h2>
          <p className="written text-soft">
            <bdi>{contact}</bdi>
          </p>
        </div>
      </div>
      {status === 'suspended' && (
        <Alert tone="note" title="The reason given">
          {practice.suspensionReason}
        </Alert>
      )}
      {practice.hasSuspendedName && <Alert tone="note">A suspended practice has the same name.</Alert>}
      {practice.earlierPractices.map((earlier) => (
        <Alert key={earlier} tone="note">
          {`Someone on its staff worked at “${earlier}” when that was suspended.`}
        </Alert>
      ))}
      <dl className="grid grid-cols-1 gap-x-8 gap-y-3 md:grid-cols-[2fr_1fr]">
        <div className="md:row-span-2">
          <dt className="text-sm font-semibold">Usual wording</dt>
          <dd dir="auto" className="written">
            {wording || 'None'}
          </dd>
        </div>
        <div>
          <dt className="text-sm font-semibold">Managers</dt>
          {managers.length === 0 && <dd>No one works here now.</dd>}
          {managers.map(({ id, email }) => (
            <dd key={id}>
              <Link
                to={`${href('/admin/accounts')}?find=${id}`}
                className="link written inline-flex min-h-11 items-center font-normal"
              >
                {email}
              </Link>
            </dd>
          ))}
        </div>
        <div>
          <dt className="text-sm font-semibold">Size</dt>
          <dd>{`${counts.staff} staff, ${englishPlural(counts.waiting, 'page')} waiting, ${counts.accepted.toLocaleString('en-US')} accepted`}</dd>
        </div>
      </dl>
      <Decisions practice={practice} />
    </article>
  );
}

function Decisions({ practice: { id, mark, status, isVerified } }: { practice: PracticeView }): ReactNode {
  return (
    <div className="flex flex-wrap items-start gap-3 border-t border-line pt-5">
      {isVerified ? (
        <ActionButton intent="withdraw-approval" subject={id}>
          Withdraw approval
        </ActionButton>
      ) : (
        status !== 'suspended' && (
          <ActionButton intent="approve-practice" subject={`${id}:${mark}`}>
            Approve
          </ActionButton>
        )
      )}
      {status === 'suspended' ? (
        <ActionButton intent="unsuspend-practice" subject={id}>
          Lift the suspension
        </ActionButton>
      ) : (
        <ReasonForm
          intent="suspend-practice"
          subject={id}
          opener="Suspend"
          hint="Its managers will read this. Families will not."
          submitLabel="Suspend this practice"
        />
      )}
    </div>
  );
}

function standingOf({ status, isVerified }: PracticeView): string {
  if (status === 'suspended') return 'Suspended';
  if (status === 'awaiting-approval') return 'Waiting for approval';
  return isVerified ? 'Approved' : 'Working, not checked';
}
