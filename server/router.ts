import { createRequestHandler, RouterContextProvider, type ServerBuild } from 'react-router';
import { resumeGuest } from '~/features/accounts/guests/resume-guest.server';
import { createAuth } from '~/features/accounts/session/auth.server';
import { findSignedInAccount } from '~/features/accounts/session/find-signed-in-account.server';
import { requestContextKey, type RequestContext } from '~/features/accounts/session/request-context.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import { traceContext, type Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';

type Connection = Pick<RequestContext, 'clientIp' | 'abortResponse' | 'sendEventStream'> & { trace: Trace };

/** For a request that the server makes of itself. */
export const noConnection: Omit<Connection, 'trace'> = {
  clientIp: 'unknown',
  abortResponse: () => undefined,
  sendEventStream: (stream) => stream.end(),
};

export interface Router {
  /** Looks up the signed-in account, and passes the request to React Router. */
  handle(request: Request, connection: Connection): Promise<Response>;
  /** The context of a visitor who is signed out and has these cookies, with no connection. */
  visitor: (cookie: string) => RequestContext;
}

export function createRouter(platform: Platform, build: ServerBuild): Router {
  const auth = createAuth(platform);
  const handle = createRequestHandler(build, import.meta.env.MODE);
  const secure = platform.baseUrl.startsWith('https:');
  const anonymous = { ...platform, ...noConnection, auth, headers: new Headers(), account: null };

  return {
    visitor: (cookie) => ({ ...anonymous, cookies: new CookieJar(cookie, secure) }),
    async handle(request, { trace, ...connection }) {
      const { headers } = request;
      const cookies = new CookieJar(headers.get('cookie'), secure);
      const account = await findSignedInAccount(platform, auth, headers, cookies);
      const log = platform.log.child({ requestId: trace.id });
      const context = new RouterContextProvider();
      context.set(traceContext, trace);
      const ctx: RequestContext = { ...platform, log, auth, headers, cookies, account, ...connection };
      if (mayOpenSession(headers)) ctx.account ??= await resumeGuest(ctx);
      context.set(requestContextKey, ctx);

      const response = await handle(request, context);
      // React Router rendered the outage as an error page. Rethrow it so that `handleOutages` responds
      // instead.
      if (trace.outage && response.status === 500) throw trace.outage;
      for (const line of cookies.setCookieHeaders(response.status))
        response.headers.append('Set-Cookie', line);
      return response;
    },
  };
}

/**
 * A picture's response may be kept in a shared cache, and a live stream may reconnect with the cookies from before
 * a sign-out.
 */
function mayOpenSession(headers: Headers): boolean {
  return !/^(image\/|text\/event-stream)/.test(headers.get('accept') ?? '');
}
