import { createRequestHandler, RouterContextProvider, type ServerBuild } from 'react-router';
import { createAuth } from '~/features/accounts/auth.server';
import { findAccount } from '~/features/accounts/find-account.server';
import { visitContext, type Visit } from '~/features/accounts/visit.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import { traceContext, type Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';

type Connection = Pick<Visit, 'address' | 'hangUp' | 'followWith'> & { trace: Trace };

export interface Router {
  /** Looks up the signed-in account, and passes the request to React Router. */
  answer(request: Request, connection: Connection): Promise<Response>;
  /** The context of an anonymous visitor, with no cookies and no connection. */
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
      followWith: (stream) => stream.end(),
    },
    async answer(request, { address, hangUp, followWith, trace }) {
      const { headers } = request;
      const cookies = new CookieJar(headers.get('cookie'), secure);
      const account = await findAccount(auth, headers, cookies);
      const log = platform.log.child({ requestId: trace.id });
      const context = new RouterContextProvider();
      context.set(traceContext, trace);
      context.set(visitContext, {
        ...platform,
        log,
        auth,
        headers,
        cookies,
        account,
        address,
        hangUp,
        followWith,
      });

      const response = await handle(request, context);
      // React Router rendered the outage as an error page. Rethrow it so that `handleOutages` responds
      // instead.
      if (trace.outage && response.status === 500) throw trace.outage;
      for (const line of cookies.linesFor(response.status)) response.headers.append('Set-Cookie', line);
      return response;
    },
  };
}
