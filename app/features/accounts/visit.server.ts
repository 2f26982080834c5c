import { createContext, type RouterContextProvider } from 'react-router';
import type { CookieJar } from '~/platform/http/cookie-jar.server';
import type { EventStream } from '~/platform/live/event-stream.server';
import type { Platform } from '~/platform/platform.server';
import type { Account } from './account';
import type { Auth } from './auth.server';

/** The context of one request: who is making it, and the platform adapters for handling it. */
export interface Visit extends Platform {
  auth: Auth;
  account: Account | null;
  /** The client's IP address (for IPv6, its /64), used only for rate limiting. */
  address: string;
  headers: Headers;
  cookies: CookieJar;
  /** Drops the connection, unless the whole response has been sent. */
  hangUp: () => void;
  /** Sends this event stream as the body of the response, which must have no body of its own. */
  followWith: (stream: EventStream) => void;
}

export const visitContext = createContext<Visit>();

export function visitOf(context: Readonly<RouterContextProvider>): Visit {
  return context.get(visitContext);
}
