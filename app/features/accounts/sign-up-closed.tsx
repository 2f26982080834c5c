import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useRouteLoaderData } from 'react-router';
import { useSite } from '~/ui/use-site';
import type { Account } from './account';
import { signUpClosed } from './notices';

export function useSignedInAccount(): Account | null {
  return useRouteLoaderData<{ account: Account | null }>('root')?.account ?? null;
}

/** Whether this visitor cannot create a memorial, because sign-up is closed and they are not signed in. */
export function useIsSignUpBlocked(): boolean {
  const account = useSignedInAccount();
  return useSite().signUp === 'closed' && !account;
}

function stillOpen(phase: 'living' | 'memorial'): string {
  return phase === 'living'
    ? t`If you have an account, you can still sign in and make a page.`
    : t`If you have an account, you can still sign in and make a memorial.`;
}

/** Shown next to a link or button for creating a memorial. */
export function SignUpClosedNote({
  phase = 'memorial',
  className,
}: {
  phase?: 'living' | 'memorial';
  className?: string;
}): ReactNode {
  if (!useIsSignUpBlocked()) return null;
  return <p className={clsx('text-balance', className)}>{`${signUpClosed()} ${stillOpen(phase)}`}</p>;
}
