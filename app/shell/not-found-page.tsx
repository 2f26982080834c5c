import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MessagePage } from '~/ui/message-page';

export function NotFoundPage(): ReactNode {
  return (
    <MessagePage title="Oops! Page not found" picture="/art/portrait/cat/night.svg">
      <p className="text-lg text-soft">If someone sent you this link, check that all of it was copied.</p>
      <Link to="/" className="button mt-3">
        Return to Home
      </Link>
    </MessagePage>
  );
}
