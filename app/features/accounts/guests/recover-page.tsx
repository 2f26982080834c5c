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
    <MessagePage title="Welcome back" picture="/art/portrait/dog/sunset.svg">
      <p className="text-lg text-soft">This recovery link opens the pages you made without an account.</p>
      {replacing && (
        <Alert tone="note" title="This will replace your current sign-in">
          {replacing.isGuest
            ? 'You are here as a different guest. To get back to anything you made as that guest, save the link below first.'
            : `You will be signed out of ${replacing.email}. Sign in again afterward, and these pages will move to that account.`}
        </Alert>
      )}
      <RecoveryCard recovery={recovery} className="w-full" />
      <Form method="post" className="mt-3 button-row">
        {replacing && <input type="hidden" name="replacing" value={replacing.id} />}
        <button className="button">{replacing ? 'Sign out and continue' : 'Open my pages'}</button>
        {replacing && (
          <Link to="/dashboard" className="button-outline">
            Stay as I am
          </Link>
        )}
      </Form>
    </MessagePage>
  );
}
