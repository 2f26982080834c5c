import type { ReactNode } from 'react';
import { MessagePage } from '~/ui/message-page';

export function SignedOutEdit({ address, tribute }: { address: string; tribute: string }): ReactNode {
  return (
    <MessagePage title="Authentication Required">
      <p className="text-soft">
        You must be logged in to edit memorials, and your sign-in had ended. Nothing was saved, so please copy
        your words before you sign in again.
      </p>
      <p className="card written w-full p-5 text-left font-serif select-all">{tribute}</p>
      <a href={`/login?returnTo=${encodeURIComponent(`/memorial/${address}/edit`)}`} className="button">
        Sign in again
      </a>
    </MessagePage>
  );
}
