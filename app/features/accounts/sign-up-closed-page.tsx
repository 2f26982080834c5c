import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AccountLink } from './account-link';
import { AccountPage } from './forms/account-page';
import { signUpClosed } from './notices';

export function SignUpClosedPage(): ReactNode {
  return (
    <AccountPage
      title={t`Sign-up Is Closed`}
      introduction={[
        t`We are so sorry for your loss.`,
        signUpClosed(),
        t`You can still visit a memorial, light a candle and share a memory.`,
      ].join(' ')}
      portrait="cat/night"
    >
      <Link to="/resources" className="button w-full">
        {t`Find help with your loss`}
      </Link>
      <p className="mt-4 text-center text-soft">
        {t`Already have an account?`} <AccountLink to="/login">{t`Sign in`}</AccountLink>
      </p>
    </AccountPage>
  );
}
