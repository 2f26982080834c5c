import { useEffect } from 'react';
import {
  useLocation,
  useMatches,
  useNavigate,
  isRouteErrorResponse,
  type DataStrategyResult,
} from 'react-router';
import { answerTimeoutFor } from '~/lib/browser/answer-timeout-for';
import { answeredInTime, offlineMessage } from '~/lib/browser/fetch-json';
import { outageMessage } from '~/lib/notice';
import { sayUnreachable } from './stop-links-while-offline';

// React Router answers a request that fails by replacing the page with the error screen, which would lose whatever
// is typed or being uploaded there. Instead the page stays, and says that the site could not be reached.

type Results = Record<string, DataStrategyResult>;

let onScreen: { url: string; results: Results; cancelNavigation: () => void } | undefined;
let isCancelling = false;

/** The root route's client middleware. */
export async function stayWhenUnreachable(
  { request }: { request: Request },
  next: () => Promise<Results>,
): Promise<Results> {
  const { pathname, search } = new URL(request.url);
  const isReload = request.method === 'GET' && pathname + search === onScreen?.url;
  if (isCancelling && onScreen && isReload) {
    isCancelling = false;
    return onScreen.results;
  }

  // A form's own timeout comes first, so that it can show the message beside its button.
  const timeout = (await answerTimeoutFor(request)) + 1000;
  const results = await answeredInTime(next(), timeout).catch((error: unknown): Results => ({
    root: { type: 'error', result: error },
  }));
  const failure = Object.values(results).find(
    ({ type, result }) => type === 'error' && isUnreachable(result),
  );
  // After Back or Forward the address has changed already, so there is no page to stay on.
  const hasLeft = onScreen?.url.split('?')[0] !== location.pathname;
  if (!failure || !onScreen || hasLeft || request.signal.aborted) return results;

  sayUnreachable(failure.result instanceof TypeError ? offlineMessage() : outageMessage());
  if (isReload) return onScreen.results;
  isCancelling = true;
  onScreen.cancelNavigation();
  return results;
}

/** Tells the middleware which page is on screen. */
export function useStayWhenUnreachable(): void {
  const { pathname, search } = useLocation();
  const matches = useMatches();
  const navigate = useNavigate();

  useEffect(() => {
    onScreen = {
      url: pathname + search,
      results: Object.fromEntries(
        matches.map(({ id, loaderData }) => [id, { type: 'data', result: loaderData }]),
      ),
      cancelNavigation: () => void navigate(pathname + search, { replace: true, preventScrollReset: true }),
    };
  }, [pathname, search, matches, navigate]);
}

/** A route's data as it is on screen, if the page that is shown has this path. */
export function shownLoaderData(pathname: string, routeId: string): unknown {
  return onScreen?.url.split('?')[0] === pathname ? onScreen.results[routeId]?.result : undefined;
}

function isUnreachable(error: unknown): boolean {
  return error instanceof TypeError || (isRouteErrorResponse(error) && error.status > 501);
}
