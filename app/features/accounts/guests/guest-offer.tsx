import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Form, useNavigation, useSearchParams } from 'react-router';
import { useSite } from '~/ui/use-site';
import { returnPathOf, withReturnPath } from '../return-path';

/** Shown above an account form. `dividerText` goes between this offer and that form. */
export function GuestOffer({ dividerText }: { dividerText: string }): ReactNode {
  const [query] = useSearchParams();
  const busy = useNavigation().formAction?.startsWith('/guest') ?? false;
  const isCreatingMemorial = useIsCreatingMemorial();
  const isGoingToPractice = useIsGoingToPractice();
  if (useSite().signUp === 'closed' || isGoingToPractice) return null;
  return (
    <>
      <Form method="post" replace action={withReturnPath('/guest', returnPathOf(query))}>
        <button disabled={busy} className={clsx('w-full', isCreatingMemorial ? 'button' : 'button-outline')}>
          {busy ? t`One moment...` : t`Continue without an account`}
        </button>
        <p className="mt-2 text-center text-sm text-soft">{t`No email needed. You can sign up later.`}</p>
      </Form>
      <p className="my-5 flex items-center gap-4 text-sm text-soft before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        {dividerText}
      </p>
    </>
  );
}

/** Whether the visitor is on their way to a practice's desk or a staff link, where a guest can do nothing. */
export function useIsGoingToPractice(): boolean {
  const [query] = useSearchParams();
  return /^\/practice([/?#]|$)/.test(returnPathOf(query) ?? '');
}

/** Whether the visitor is on their way to create a memorial or a first letter, and so is probably new to the site. */
export function useIsCreatingMemorial(): boolean {
  const [query] = useSearchParams();
  return useSite().signUp === 'open' && /^\/(create|letters)(\?|$)/.test(returnPathOf(query) ?? '');
}
