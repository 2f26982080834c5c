import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, href, Link, useNavigation } from 'react-router';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { TextField } from '~/ui/field';
import type { SharingPage, SharingReply } from '../sharing';

export function PagePasswordCard({
  page,
  reply,
}: {
  page: SharingPage;
  reply: SharingReply | undefined;
}): ReactNode {
  const { hasPassword, privacy, memorialId, wasHandedOver } = page;
  const busy = useNavigation().state !== 'idle';

  return (
    <section id="password" className="card grid grid-cols-1 gap-4 p-5 max-sm:-mx-2 sm:p-8">
      <div>
        <h2 className="text-2xl">{t`Password`}</h2>
        <p key={String(hasPassword)} className="mt-1 text-soft">
          {hasPassword
            ? t`This page has a password. Changing it locks out everyone who used the old one.`
            : t`An unlisted page can ask visitors for a password before it shows anything.`}
        </p>
        {wasHandedOver && (
          <p className="mt-1 text-soft">
            {t`Whoever handed this page over may still have its permanent address. While the page is unlisted, only a password that they do not know keeps them out.`}
          </p>
        )}
      </div>
      {privacy !== 'unlisted' && (
        <Alert tone="note">
          {privacy === 'public'
            ? t`This page is public, and a password only applies while it is unlisted.`
            : t`This page is private, and a password only applies while it is unlisted.`}{' '}
          <Link to={href('/memorial/:id/edit', { id: memorialId })} className="link">
            {t`Change its privacy`}
          </Link>
        </Alert>
      )}
      {/* A page that was handed over can have its password first, and so is never open to its giver. */}
      {(privacy === 'unlisted' || hasPassword || wasHandedOver) && (
        <Form method="post" noValidate preventScrollReset className="grid gap-4">
          {/* Shown as typed: it is meant to be passed on, and is not the owner's own password. */}
          <TextField
            label={t`Page password`}
            name="password"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            hint={t`6 to 128 characters. Choose one that you do not use anywhere else.`}
            error={reply?.problem}
          />
          <div className="flex flex-wrap gap-3">
            <button name="intent" value="set-password" disabled={busy} className="button">
              <span key={String(hasPassword)}>{hasPassword ? t`Change password` : t`Set password`}</span>
            </button>
            {hasPassword && (
              <ConfirmButton
                name="intent"
                value="remove-password"
                disabled={busy}
                className="button-outline"
                question={t`Remove the password?`}
                detail={t`While the page is unlisted, anyone with its link will be able to open it.`}
                confirmLabel={t`Yes, remove it`}
              >
                {t`Remove password`}
              </ConfirmButton>
            )}
          </div>
        </Form>
      )}
      {reply?.done && (
        <Alert tone="note" scrollFor={reply}>
          {reply.done}
        </Alert>
      )}
    </section>
  );
}
