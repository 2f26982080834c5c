import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import type { GuestPosts } from '~/features/memorials/access/privacy';
import { Checkbox } from '~/ui/checkbox';
import { ConfirmButton } from '~/ui/confirm-button';
import { TextField } from '~/ui/field';
import { LocalDate } from '~/ui/local-date';
import { useKeptFields } from '~/ui/use-kept-fields';
import type { SharingPage } from '../sharing';
import type { CoOwner, Invitation, InvitationKind } from './invitation';
import { invitationWording } from './invitation-wording';

export function CoOwnerEntry({ id, label }: CoOwner): ReactNode {
  return (
    <Entry id={id} kind="co-owner">
      <p className="written">{label}</p>
      <ConfirmButton
        name="intent"
        value="remove-co-owner"
        className="button-quiet"
        question={t`Remove this co-owner?`}
        detail={t`They will no longer be able to edit the page. What they added stays, and any family link that they made stops working.`}
        confirmLabel={t`Yes, remove`}
      >
        {t`Remove`}
      </ConfirmButton>
    </Entry>
  );
}

export function InvitationEntry({
  invitation,
  page,
}: {
  invitation: Invitation;
  page: SharingPage;
}): ReactNode {
  const { id, kind, label, madeBy, delivery } = invitation;
  const canStillVisit = kind !== 'co-owner' && page.privacy !== 'private';
  return (
    <Entry id={id} kind={kind} below={<LabelForm invitation={invitation} />}>
      {' '}
      <div className="min-w-0">
        {label && (
          <p dir="auto" className="written font-semibold">
            {label}
          </p>
        )}
        <p className="written">
          <Origin invitation={invitation} />
        </p>
        {madeBy && <p className="written text-sm text-soft">{t`By ${{ personName: madeBy }}`}</p>}
        {delivery === 'refused' && (
          <p className="text-sm font-semibold text-danger">
            {t`We could not get it through. Please check the address, or send them a link yourself.`}
          </p>
        )}
      </div>
      <ConfirmButton
        name="intent"
        value="revoke"
        className="button-quiet"
        question={t`Revoke this link?`}
        detail={t`It will stop working right away, for everyone who has it.`}
        confirmLabel={t`Yes, revoke`}
        more={canStillVisit && <AfterRevoking page={page} />}
      >
        {t({ message: 'Revoke', comment: 'On a button: make an invitation link stop working' })}
      </ConfirmButton>
    </Entry>
  );
}

function LabelForm({ invitation: { id, kind, label } }: { invitation: Invitation }): ReactNode {
  const { fields, change, attach } = useKeptFields(`invite-label.${id}`, { label });
  return (
    <details key={label} className="-mt-2">
      <summary className="link-faint">{label ? t`Change the label` : t`Add a label`}</summary>
      <Form ref={attach} method="post" preventScrollReset className="flex items-end gap-3 pb-4">
        <input type="hidden" name="id" value={id} />
        <input type="hidden" name="kind" value={kind} />
        <div className="min-w-0 flex-1">
          <TextField
            label={t`Who has this link`}
            name="label"
            autoComplete="off"
            value={fields.label}
            onChange={({ target }) => {
              change({ label: target.value });
            }}
          />
        </div>
        <button name="intent" value="label" className="button-outline">
          {t`Save`}
        </button>
      </Form>
    </details>
  );
}

function Origin({
  invitation: { sentTo: email, delivery, isStanding, createdAt },
}: {
  invitation: Invitation;
}): ReactNode {
  const date = <LocalDate time={createdAt} className="text-sm whitespace-nowrap text-soft" />;
  if (isStanding) return <Trans>The link in “Send to family”, made on {date}</Trans>;
  if (!email) return <Trans>Link made on {date}</Trans>;
  return {
    sent: (
      <Trans>
        Sent to {email} on {date}
      </Trans>
    ),
    sending: (
      <Trans>
        On its way to {email} since {date}
      </Trans>
    ),
    refused: (
      <Trans>
        Not delivered to {email} on {date}
      </Trans>
    ),
  }[delivery];
}

function afterRevoking(guestPosts: GuestPosts): string {
  return {
    open: t`They can still open the page, like any visitor. While the wall is open, what they write still appears right away.`,
    approve: t`They can still open the page, like any visitor. What they write will wait for approval.`,
    closed: t`They can still open the page, like any visitor, but not write on it.`,
  }[guestPosts];
}

function AfterRevoking({ page: { guestPosts, phase } }: { page: SharingPage }): ReactNode {
  return (
    <>
      <p className="mt-3 text-soft">{afterRevoking(guestPosts)}</p>
      {guestPosts === 'open' && (
        <Checkbox name="approveFirst" defaultChecked label={invitationWording(phase).approveFirst} />
      )}
      <p className="mt-3 text-soft">
        {t`To keep them out, give an unlisted page a new password, or make it private.`}
      </p>
    </>
  );
}

function Entry({
  id,
  kind,
  below,
  children,
}: {
  id: string;
  kind: InvitationKind;
  below?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <Form method="post" preventScrollReset className="flex items-center justify-between gap-3 py-1">
        <input type="hidden" name="id" value={id} />
        <input type="hidden" name="kind" value={kind} />
        {children}
      </Form>
      {below}
    </li>
  );
}
