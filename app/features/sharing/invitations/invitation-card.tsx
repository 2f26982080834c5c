import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, Link } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Alert } from '~/ui/alert';
import { copyText } from '~/ui/copy-text';
import { TextField } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { SendTargets } from '../send/send-targets';
import { readyMessage, usualRequest } from '../send/send-to-family';
import type { SharingPage, SharingReply } from '../sharing';
import { type InvitationKind } from './invitation';
import { EmailForm, LinkForm } from './invitation-forms';
import { invitationLabels, invitationWording } from './invitation-wording';
import { CoOwnerEntry, InvitationEntry } from './invitee-entries';
import type { Invitees } from './invitees.server';

interface Props {
  kind: InvitationKind;
  circle: Invitees;
  page: SharingPage;
  reply: SharingReply | undefined;
}

export function InvitationCard({ kind, circle, page, reply }: Props): ReactNode {
  const { mailBarrier, phase } = page;
  const { title, newLink } = invitationLabels(kind);
  const invitations = circle.invitations.filter((invitation) => invitation.kind === kind);
  const coOwners = kind === 'co-owner' ? circle.coOwners : [];
  const isAtField = reply?.field === 'label' || (reply?.field && !mailBarrier);

  return (
    <section
      id={kind}
      aria-labelledby={`${kind}-title`}
      className="card grid grid-cols-1 gap-4 p-5 max-sm:-mx-2 sm:p-8"
    >
      <div>
        <h2 id={`${kind}-title`} className="text-2xl">
          {title}
        </h2>
        <p className="mt-1 text-soft">{invitationWording(phase).summaries[kind]}</p>
        {kind === 'co-owner' && page.hasCalendar && (
          <p className="mt-1 text-soft">{t`They can also read every day and note in the good-days calendar.`}</p>
        )}
      </div>
      {kind === 'helper' && page.guestPosts === 'open' && (
        <OpenWallNote phase={phase} hasHelper={invitations.length > 0} />
      )}
      {kind === 'family' && !reply?.link && (
        <Link to={`${page.viewPath}?send`} className="button sm:justify-self-start">
          <Icon name="send" />
          {t`Send to family`}
        </Link>
      )}
      <LinkForm key={`link${invitations.length}`} {...{ kind, page, reply }} />
      {reply?.link && (
        <NewLink
          link={reply.link}
          label={newLink}
          page={page}
          message={
            kind === 'family' ? (reply.message ?? readyMessage(usualRequest[phase], page.petName)) : null
          }
        />
      )}
      {mailBarrier ? (
        kind === 'family' && <p className="text-sm text-soft">{mailBarrier}</p>
      ) : (
        <EmailForm key={invitations.length} {...{ kind, page, reply }} />
      )}
      {reply?.problem && !isAtField && <Alert scrollFor={reply}>{reply.problem}</Alert>}
      {reply?.done && (
        <Alert tone="note" scrollFor={reply}>
          {reply.done}
        </Alert>
      )}
      {invitations.length + coOwners.length > 0 && (
        <ul className="divide-y divide-line border-t border-line">
          {coOwners.map(({ id, label }) => (
            <CoOwnerEntry key={id} id={id} label={label} />
          ))}
          {invitations.map((invitation) => (
            <InvitationEntry key={invitation.id} invitation={invitation} page={page} />
          ))}
        </ul>
      )}
    </section>
  );
}

/** `message` is for a family link, which comes with ways to send it. */
function NewLink({
  link,
  label,
  page: { petName, phase },
  message,
}: Record<'link' | 'label', string> & { page: SharingPage; message: string | null }): ReactNode {
  return (
    <div role="status" className="grid gap-3 rounded-2xl bg-tint p-4">
      <TextField
        label={label}
        readOnly
        value={link}
        hint={t`Copy it now. For safety we cannot show it again, but you can always make another.`}
      />
      <button
        type="button"
        className="button justify-self-start"
        onClick={() => void copyText(link, { title: t`Link copied` })}
      >
        {t`Copy link`}
      </button>
      {message !== null && <SendTargets {...{ link, message, petName, phase }} />}
    </div>
  );
}

function OpenWallNote({ phase, hasHelper }: { phase: Phase; hasHelper: boolean }): ReactNode {
  const { beforeHelper, idleHelper } = invitationWording(phase);
  if (!hasHelper) return <Alert tone="note">{beforeHelper}</Alert>;
  return (
    <Alert tone="note" title={t`Your helper has nothing to read`}>
      <p>{idleHelper}</p>
      <Form method="post" preventScrollReset className="mt-3">
        <input type="hidden" name="kind" value="helper" />
        <button name="intent" value="approve-first" className="button-outline">
          {t({ message: 'Make them wait for approval', comment: '“Them” is what visitors write' })}
        </button>
      </Form>
    </Alert>
  );
}
