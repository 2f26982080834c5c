import { createContext, type RouterContextProvider } from 'react-router';
import type { CookieJar } from '~/platform/http/cookie-jar.server';
import type { EventStream } from '~/platform/live/event-stream.server';
import type { Platform } from '~/platform/platform.server';
import type { Account } from './account';
import type { Auth } from './auth.server';

/** One request: who is asking, and the adapters to answer with. */
export interface Visit extends Platform {
  auth: Auth;
  account: Account | null;
  /** The visitor's network address (for IPv6, its /64), used only to count attempts. */
  address: string;
  headers: Headers;
  cookies: CookieJar;
  /** Drops the connection, unless the whole response has been sent. */
  hangUp: () => void;
  /** Makes these events the body of the response, which must have none of its own. */
  followWith: (stream: EventStream) => void;
}

export const visitContext = createContext<Visit>();

export function visitOf(context: Readonly<RouterContextProvider>): Visit {
  return context.get(visitContext);
}
