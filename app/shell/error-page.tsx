import type { ReactNode } from 'react';
import { isRouteErrorResponse } from 'react-router';
import { outageMessage, outageTitle, unexpectedError } from '~/lib/notice';
import { MessagePage } from '~/ui/message-page';
import { NotFoundPage } from './not-found-page';

export function ErrorPage({ error }: { error: unknown }): ReactNode {
  if (isRouteErrorResponse(error) && error.status === 404) return <NotFoundPage />;
  const isOutage = isRouteErrorResponse(error) && error.status === 503;
  return (
    <MessagePage title={isOutage ? outageTitle : 'Unexpected Application Error!'}>
      <p className="written text-lg">{isOutage ? outageMessage : describe(error)}</p>
      {!isOutage && <p className="text-soft">Everything that you saved is safe.</p>}
      {/* Plain links, so that the page starts afresh. */}
      <div className="mt-3 button-row">
        <a href="" className="button">
          Try again
        </a>
        <a href="/" className="button-outline">
          Return to Home
        </a>
      </div>
    </MessagePage>
  );
}

function describe(error: unknown): string {
  if (isRouteErrorResponse(error)) {
    return `${error.status} ${typeof error.data === 'string' ? error.data : error.statusText}`;
  }
  return error instanceof Error ? error.message : unexpectedError;
}
