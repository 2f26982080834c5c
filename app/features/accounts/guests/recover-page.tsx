import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { Alert } from '~/ui/alert';
import { MessagePage } from '~/ui/message-page';
import type { Account } from '../account';
import type { Recovery } from './recovery';
import { RecoveryCard } from './recovery-card';

interface Props {
  /** Who would be signed out, and their own link if they are a guest. */
  replacing: Account | null;
  recovery: Recovery | null;
}

export function RecoverPage({ replacing, recovery }: Props): ReactNode {
  return (
    <MessagePage title={t`Welcome back`} picture="/art/portrait/dog/sunset.svg">
      <p className="text-lg text-soft">{t`This recovery link opens the pages you made without an account.`}</p>
      {replacing && (
        <Alert tone="note" title={t`This will replace your current sign-in`}>
          {replacing.isGuest
            ? t`You are here as a different guest. To get back to anything you made as that guest, save the link below first.`
            : t`You will be signed out of ${{ email: replacing.email }}. Sign in again afterward, and these pages will move to that account.`}
        </Alert>
      )}
      <RecoveryCard recovery={recovery} className="w-full" />
      <Form method="post" className="mt-3 button-row">
        {replacing && <input type="hidden" name="replacing" value={replacing.id} />}
        <button className="button">{replacing ? t`Sign out and continue` : t`Open my pages`}</button>
        {replacing && (
          <Link to="/dashboard" className="button-outline">
            {t({ message: 'Stay as I am', comment: 'Button: keep the current sign-in' })}
          </Link>
        )}
      </Form>
    </MessagePage>
  );
}
