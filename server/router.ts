import { createRequestHandler, RouterContextProvider, type ServerBuild } from 'react-router';
import { createAuth } from '~/features/accounts/auth.server';
import { findAccount } from '~/features/accounts/find-account.server';
import { visitContext, type Visit } from '~/features/accounts/visit.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import { askToRetry, storeAwayContext } from '~/platform/http/store-away.server';
import { traceContext, type Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';

type Connection = Pick<Visit, 'address' | 'hangUp'> & { trace: Trace };

export interface Router {
  /** Works out who is asking, and hands the request to the route table. */
  answer(request: Request, connection: Connection): Promise<Response>;
  /** Someone with no cookies and no connection. */
  stranger: Visit;
}

export function createRouter(platform: Platform, build: ServerBuild): Router {
  const auth = createAuth(platform);
  const handle = createRequestHandler(build, import.meta.env.MODE);
  const secure = platform.baseUrl.startsWith('https:');

  return {
    stranger: {
      ...platform,
      auth,
      headers: new Headers(),
      cookies: new CookieJar(null, secure),
      account: null,
      address: 'unknown',
      hangUp: () => undefined,
    },
    async answer(request, { address, hangUp, trace }) {
      const { headers } = request;
      const cookies = new CookieJar(headers.get('cookie'), secure);
      const account = await findAccount(auth, headers, cookies);
      const log = platform.log.child({ requestId: trace.id });
      const context = new RouterContextProvider();
      context.set(traceContext, trace);
      context.set(visitContext, { ...platform, log, auth, headers, cookies, account, address, hangUp });

      const handled = await handle(request, context);
      const response = context.get(storeAwayContext) ? askToRetry(request, handled) : handled;
      for (const line of cookies.linesFor(response.status)) response.headers.append('Set-Cookie', line);
      return response;
    },
  };
}
