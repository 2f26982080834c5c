import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { signUpClosed } from '~/features/accounts/notices';
import { withReturnPath } from '~/features/accounts/return-path';
import { useIsSignUpBlocked } from '~/features/accounts/sign-up-closed';
import { MessagePage } from '~/ui/message-page';

/** `/practice` for someone who is signed out, or is a guest. */
export function PracticeWelcome(): ReactNode {
  const isBlocked = useIsSignUpBlocked();
  const desk = href('/practice');
  return (
    <MessagePage title={t`A desk for your practice`} picture="/art/portrait/cat/sky.svg">
      <p className="text-lg text-soft">{t`Clinics, crematoria and shelters can prepare a private page for a pet, and give it to the family on a printed card. Staff each need an account. Families do not.`}</p>
      <div className="mt-3 button-row">
        {!isBlocked && (
          <Link to={withReturnPath(href('/register'), desk)} className="button">{t`Create an account`}</Link>
        )}
        <Link
          to={withReturnPath(href('/login'), desk)}
          className={isBlocked ? 'button' : 'button-outline'}
        >{t`Sign in`}</Link>
      </div>
      {isBlocked && <p className="text-sm text-soft">{signUpClosed()}</p>}
    </MessagePage>
  );
}
