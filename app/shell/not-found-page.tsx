import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { MessagePage } from '~/ui/message-page';

export function NotFoundPage(): ReactNode {
  return (
    <MessagePage title={t`Oops! Page not found`} picture="/art/portrait/cat/night.svg">
      <p className="text-lg text-soft">{t`If someone sent you this link, check that all of it was copied.`}</p>
      <a href="/" className="button mt-3">
        {t`Return to Home`}
      </a>
    </MessagePage>
  );
}
