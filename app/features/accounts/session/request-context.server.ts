import { createContext, type RouterContextProvider } from 'react-router';
import type { CookieJar } from '~/platform/http/cookie-jar.server';
import type { EventStream } from '~/platform/live/event-stream.server';
import type { Platform } from '~/platform/platform.server';
import type { Account } from '../account';
import type { Auth } from './auth.server';

/** The context of one request: who is making it, and the platform adapters for handling it. */
export interface RequestContext extends Platform {
  auth: Auth;
  account: Account | null;
  /** The client's IP address (for IPv6, its /64), used only for rate limiting. */
  clientIp: string;
  headers: Headers;
  cookies: CookieJar;
  /** Drops the connection, unless the whole response has been sent. */
  abortResponse: () => void;
  /** Sends this event stream as the body of the response, which must have no body of its own. */
  sendEventStream: (stream: EventStream) => void;
}

export const requestContextKey = createContext<RequestContext>();

export function getRequestContext(context: Readonly<RouterContextProvider>): RequestContext {
  return context.get(requestContextKey);
}
