import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AccountLink } from './account-link';
import { AccountPage } from './forms/account-page';
import { signUpClosed } from './notices';

export function SignUpClosedPage(): ReactNode {
  return (
    <AccountPage
      title="Sign-up Is Closed"
      introduction={`We are so sorry for your loss. ${signUpClosed()} You can still visit a memorial, light a candle and share a memory.`}
      portrait="cat/night"
    >
      <Link to="/resources" className="button w-full">
        Find help with your loss
      </Link>
      <p className="mt-4 text-center text-soft">
        Already have an account? <AccountLink to="/login">Sign in</AccountLink>
      </p>
    </AccountPage>
  );
}
