import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, useNavigation } from 'react-router';
import { FirstNameField } from '~/features/accounts/settings/first-name-field';
import { TextField } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { KeptEmailField } from '~/ui/kept-email-field';
import { TextArea } from '~/ui/text-area';
import { useKeptFields } from '~/ui/use-kept-fields';
import type { SharingPage, SharingReply } from '../sharing';
import { keptInvitationName, maxNoteLength, type InvitationKind } from './invitation';
import { invitationLabels } from './invitation-wording';

interface Props {
  kind: InvitationKind;
  page: SharingPage;
  reply: SharingReply | undefined;
}

export function LinkForm({ kind, page, reply }: Props): ReactNode {
  const busy = useNavigation().state !== 'idle';
  const { fields, change, attach } = useKeptFields(
    `${keptInvitationName(page.memorialId, kind)}.label`,
    { label: '' },
    { sent: reply?.typed },
  );
  return (
    <Form ref={attach} method="post" preventScrollReset className="flex flex-wrap items-start gap-3">
      <input type="hidden" name="kind" value={kind} />
      <input type="hidden" name="memorial" value={page.memorialId} />
      {kind === 'family' && (
        <div className="min-w-56 flex-1">
          <TextField
            label={t`Or make a separate link for`}
            name="label"
            autoComplete="off"
            hint={t`A label such as “Cousins” tells you later which link to revoke.`}
            value={fields.label}
            error={reply?.field === 'label' ? reply.problem : undefined}
            onChange={({ target }) => {
              change({ label: target.value });
            }}
          />
        </div>
      )}
      <button
        name="intent"
        value="link"
        disabled={busy}
        className={
          kind === 'family' ? 'button-outline max-sm:w-full sm:mt-[2.175rem]' : 'button-outline max-sm:w-full'
        }
      >
        <Icon name="link" />
        {invitationLabels(kind).makeLink}
      </button>
    </Form>
  );
}

export function EmailForm({ kind, page, reply }: Props): ReactNode {
  const busy = useNavigation().state !== 'idle';
  const keptAs = keptInvitationName(page.memorialId, kind);
  // The note stays after it is sent, for the next person on her list.
  const { fields, change, attach } = useKeptFields(
    `${keptAs}.note`,
    { note: '' },
    { sent: reply?.typed?.email ? reply.typed : undefined },
  );
  const errorAt = (field: string): string | undefined => (reply?.field === field ? reply.problem : undefined);
  return (
    <Form ref={attach} method="post" noValidate preventScrollReset className="grid grid-cols-1 gap-3">
      <input type="hidden" name="kind" value={kind} />
      <input type="hidden" name="memorial" value={page.memorialId} />
      <KeptEmailField
        keptAs={keptAs}
        label={t`Or send it by email`}
        autoComplete="off"
        sent={reply?.typed?.email ?? undefined}
        error={errorAt('email')}
      />
      {kind === 'family' && (
        <TextArea
          label={t`A note from you, if you like`}
          name="note"
          rows={2}
          limit={maxNoteLength}
          value={fields.note}
          error={errorAt('note')}
          onChange={({ target }) => {
            change({ note: target.value });
          }}
        />
      )}
      {kind === 'family' && page.asksName && (
        <FirstNameField hint={t`It tells them who is asking, and is shown on your pages.`} />
      )}
      <button name="intent" value="email" disabled={busy} className="button-outline justify-self-start">
        {t`Send invitation`}
      </button>
    </Form>
  );
}
