import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { HelpLink } from './help-link';
import { MessagePage } from './message-page';

/** For a link that has expired, was revoked or was mistyped. `advice` says what to do about it. */
export function DeadLinkPage({
  title,
  advice,
  children,
}: {
  title: string;
  advice: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <MessagePage title={title} picture="/art/portrait/bird/gray.svg">
      <p className="text-lg text-soft">{advice}</p>
      <div className="mt-3 button-row">
        {children}
        <Link to="/" className="button-outline">
          {t`Return to Home`}
        </Link>
      </div>
      <HelpLink topic="getting-back-in">{t`Help with getting back in`}</HelpLink>
    </MessagePage>
  );
}
