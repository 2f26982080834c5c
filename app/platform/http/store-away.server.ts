import { createContext } from 'react-router';
import { isScripted } from '~/lib/fetch-json';
import { storeAwayMessage } from '~/lib/notice';

export const storeAwayInit = { status: 503, headers: { 'Retry-After': '30' } };

/** Set on a request that failed only because the file store is away. */
export const storeAwayContext = createContext(false);

/** Turns React Router's 500 into an answer that says to try again. A page, or a page's data, keeps its body. */
export function askToRetry(request: Request, failed: Response): Response {
  if (failed.headers.get('content-type')?.startsWith('text/plain')) {
    return isScripted(request)
      ? Response.json({ message: storeAwayMessage }, storeAwayInit)
      : new Response(storeAwayMessage, storeAwayInit);
  }
  const response = new Response(failed.body, { status: storeAwayInit.status, headers: failed.headers });
  response.headers.set('Retry-After', storeAwayInit.headers['Retry-After']);
  return response;
}
