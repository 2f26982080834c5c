import type { ReactNode } from 'react';
import { MessagePage } from '~/ui/message-page';

export function NotFoundPage(): ReactNode {
  return (
    <MessagePage title="Oops! Page not found" picture="/art/portrait/cat/night.svg">
      <p className="text-lg text-soft">If someone sent you this link, check that all of it was copied.</p>
      <a href="/" className="button mt-3">
        Return to Home
      </a>
    </MessagePage>
  );
}
