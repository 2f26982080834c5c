import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Form, useNavigation, useSearchParams } from 'react-router';
import { useSite } from '~/ui/use-site';
import { returnPathOf, withReturnPath } from './return-path';

/** Stands above an account form. `otherwise` leads into that form. */
export function GuestOffer({ otherwise }: { otherwise: string }): ReactNode {
  const [query] = useSearchParams();
  const busy = useNavigation().formAction?.startsWith('/guest') ?? false;
  const beginning = useIsBeginning();
  if (useSite().signUp === 'closed') return null;
  return (
    <>
      <Form method="post" action={withReturnPath('/guest', returnPathOf(query))}>
        <button disabled={busy} className={clsx('w-full', beginning ? 'button' : 'button-outline')}>
          {busy ? 'One moment...' : 'Continue without an account'}
        </button>
        <p className="mt-2 text-center text-sm text-soft">No email needed. You can sign up later.</p>
      </Form>
      <p className="my-5 flex items-center gap-4 text-sm text-soft before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        {otherwise}
      </p>
    </>
  );
}

/** Whether this person asked to make a memorial, and so has probably never been here. */
export function useIsBeginning(): boolean {
  const [query] = useSearchParams();
  return useSite().signUp === 'open' && /^\/create(\?|$)/.test(returnPathOf(query) ?? '');
}
