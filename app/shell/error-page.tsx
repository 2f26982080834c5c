import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { isRouteErrorResponse } from 'react-router';
import { offlineMessage } from '~/lib/browser/fetch-json';
import { outageMessage, outageTitle, unexpectedError } from '~/lib/notice';
import { MessagePage } from '~/ui/message-page';
import { NotFoundPage } from './not-found-page';

export function ErrorPage({ error }: { error: unknown }): ReactNode {
  if (isRouteErrorResponse(error) && error.status === 404) return <NotFoundPage />;
  const isOutage = isRouteErrorResponse(error) && error.status === 503;
  // This is how `fetch` fails without a connection, in each browser's words.
  const isOffline = error instanceof TypeError && /fetch|load failed|no answer/i.test(error.message);
  const title = isOffline ? t`That did not load` : t`Unexpected Application Error!`;

  return (
    <MessagePage title={isOutage ? outageTitle() : title}>
      <p className="written text-lg">
        {isOutage ? outageMessage() : isOffline ? offlineMessage() : describe(error)}
      </p>
      {!isOutage && <p className="text-soft">{t`Everything that you saved is safe.`}</p>}
      {/* Plain links, so that the page starts afresh. */}
      <div className="mt-3 button-row">
        <a href="" className="button">
          {t`Try again`}
        </a>
        <a href="/" className="button-outline">
          {t`Return to Home`}
        </a>
      </div>
    </MessagePage>
  );
}

function describe(error: unknown): string {
  if (isRouteErrorResponse(error)) {
    return `${error.status} ${typeof error.data === 'string' ? error.data : error.statusText}`;
  }
  return error instanceof Error ? error.message : unexpectedError();
}
