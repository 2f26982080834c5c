import { t } from '@lingui/core/macro';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useNavigation, useRevalidator } from 'react-router';

const signInPage = /^\/(login|register)\/?$/;

/**
 * Shows a status while the sign-in pages check the session: on navigating to them, and again when another tab
 * signs in.
 */
export function SessionCheck({ signedInElsewhere }: { signedInElsewhere: boolean }): ReactNode {
  const onSignInPage = signInPage.test(useLocation().pathname);
  const { location: next, formMethod } = useNavigation();
  const { revalidate, state } = useRevalidator();

  useEffect(() => {
    if (onSignInPage && signedInElsewhere) void revalidate();
  }, [onSignInPage, signedInElsewhere, revalidate]);

  const arriving = next !== undefined && !formMethod && signInPage.test(next.pathname);
  const checking = arriving || (onSignInPage && state === 'loading');
  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-0 top-20 z-30 flex justify-center">
      {checking && <p className="card px-5 py-2 text-sm shadow-lift">{t`Checking authentication...`}</p>}
    </div>
  );
}
