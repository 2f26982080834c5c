import type { ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { copyText } from '~/ui/copy-text';
import { FieldError, TextField } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { LocalDate } from '~/ui/local-date';
import type { SharingReply } from '../sharing';
import { invitationDetails, type InvitationKind } from './invitation';
import type { Invitees } from './invitees.server';

interface Props {
  kind: InvitationKind;
  circle: Invitees;
  mailBarrier: string | null;
  reply: SharingReply | undefined;
}

export function InvitationCard({ kind, circle, mailBarrier, reply }: Props): ReactNode {
  const { title, noun, summary } = invitationDetails[kind];
  const busy = useNavigation().state !== 'idle';
  const invitations = circle.invitations.filter((invitation) => invitation.kind === kind);
  const coOwners = kind === 'co-owner' ? circle.coOwners : [];
  const aboutEmail = !mailBarrier && reply?.typedEmail !== undefined;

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
        <p className="mt-1 text-soft">{summary}</p>
      </div>
      <Form method="post" preventScrollReset>
        <input type="hidden" name="kind" value={kind} />
        <button name="intent" value="link" disabled={busy} className="button max-sm:w-full">
          <Icon name="link" />
          {`Make a ${noun}`}
        </button>
      </Form>
      {reply?.link && <NewLink link={reply.link} noun={noun} />}
      {mailBarrier ? (
        kind === 'family' && <p className="text-sm text-soft">{mailBarrier}</p>
      ) : (
        <Form
          key={invitations.length}
          method="post"
          noValidate
          preventScrollReset
          className="flex flex-wrap items-start gap-3"
        >
          <input type="hidden" name="kind" value={kind} />
          <div className="min-w-56 flex-1">
            <TextField
              label="Or send it by email"
              name="email"
              type="email"
              autoComplete="off"
              defaultValue={reply?.typedEmail}
              error={aboutEmail ? reply.problem : undefined}
            />
          </div>
          <button name="intent" value="email" disabled={busy} className="button-outline sm:mt-[2.175rem]">
            Send invitation
          </button>
        </Form>
      )}
      {reply?.problem && !aboutEmail && <FieldError>{reply.problem}</FieldError>}
      {reply?.done && <Alert tone="note">{reply.done}</Alert>}
      {invitations.length + coOwners.length > 0 && (
        <ul className="divide-y divide-line border-t border-line">
          {coOwners.map(({ id, label }) => (
            <Entry
              key={id}
              id={id}
              kind={kind}
              intent="remove-co-owner"
              action="Remove"
              question="Remove this co-owner?"
              detail="They will no longer be able to edit the page. What they added stays."
            >
              {label}
            </Entry>
          ))}
          {invitations.map(({ id, sentTo, createdAt }) => (
            <Entry
              key={id}
              id={id}
              kind={kind}
              intent="revoke"
              action="Revoke"
              question="Revoke this link?"
              detail="It will stop working right away, for everyone who has it."
            >
              {sentTo ? `Sent to ${sentTo} on ` : 'Link made on '}
              <LocalDate time={createdAt} />
            </Entry>
          ))}
        </ul>
      )}
    </section>
  );
}

function NewLink({ link, noun }: { link: string; noun: string }): ReactNode {
  return (
    <div role="status" className="grid gap-3 rounded-2xl bg-tint p-4">
      <TextField
        label={`Your ${noun}`}
        readOnly
        value={link}
        hint="Copy it now. For safety we cannot show it again, but you can always make another."
      />
      <button
        type="button"
        className="button justify-self-start"
        onClick={() => void copyText(link, { title: 'Link copied' })}
      >
        Copy link
      </button>
    </div>
  );
}

type EntryProps = Record<'id' | 'kind' | 'intent' | 'action' | 'question' | 'detail', string> & {
  children: ReactNode;
};

function Entry({ id, kind, intent, action, question, detail, children }: EntryProps): ReactNode {
  return (
    <li>
      <Form method="post" preventScrollReset className="flex items-center justify-between gap-3 py-1">
        <input type="hidden" name="id" value={id} />
        <input type="hidden" name="kind" value={kind} />
        <p className="written">{children}</p>
        <ConfirmButton
          name="intent"
          value={intent}
          className="button-quiet"
          question={question}
          detail={detail}
          confirmLabel={`Yes, ${action.toLowerCase()}`}
        >
          {action}
        </ConfirmButton>
      </Form>
    </li>
  );
}
