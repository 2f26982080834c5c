import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { MessagePage } from '~/ui/message-page';
import type { Recovery } from './recovery';
import { RecoveryCard } from './recovery-card';

export function LogOutWarning({ recovery }: { recovery: Recovery }): ReactNode {
  return (
    <MessagePage title={t`Before you sign out`} picture="/art/portrait/dog/night.svg">
      <p className="text-lg text-soft">
        {t`Your pages will stay as they are. Without your recovery link, you will not be able to edit them again, or open a private one.`}
      </p>
      <RecoveryCard recovery={recovery} className="mt-2 w-full" />
      <Form method="post" className="mt-3 button-row">
        <Link to="/dashboard" className="button">
          {t`Stay signed in`}
        </Link>
        <button name="warned" value="yes" className="button-outline">
          {t`Sign out anyway`}
        </button>
      </Form>
    </MessagePage>
  );
}
