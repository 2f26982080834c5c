import type { ReactNode } from 'react';
import { Form, Link, useLocation, useNavigation } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import { DeadLinkPage } from '~/ui/dead-link-page';
import { MessagePage } from '~/ui/message-page';

/** `email` is null for someone who is signed out, and for a guest. */
export function OperatorLinkPage({ works, email }: { works: boolean; email: string | null }): ReactNode {
  const { pathname } = useLocation();
  const busy = useNavigation().state !== 'idle';
  if (!works) {
    return (
      <DeadLinkPage
        title="This link no longer works"
        advice="It works once, within 24 hours. Please check that you copied all of it, or ask for a new one."
      />
    );
  }

  return (
    <MessagePage title="Help look after this site" picture="/art/portrait/dog/forest.svg">
      <p className="text-lg text-soft">
        An operator reads reports, takes down what should not be here, and sees how the site is doing. Private
        memorials stay private, and what operators do is logged.
      </p>
      {email ? (
        <Form method="post" className="mt-3 max-w-full">
          <button className="button" disabled={busy}>
            Become an operator
          </button>
          <p className="written mt-3 text-sm text-soft">{`You are signed in as ${email}.`}</p>
        </Form>
      ) : (
        <div className="mt-3 button-row">
          <Link to={withReturnPath('/register', pathname)} className="button">
            Create an account to accept
          </Link>
          <Link to={withReturnPath('/login', pathname)} className="button-outline">
            Sign in
          </Link>
        </div>
      )}
    </MessagePage>
  );
}
