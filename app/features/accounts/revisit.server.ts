import { announce } from '~/platform/database/announcements.server';
import type { Database } from '~/platform/database/database.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import type { Visit } from './visit.server';

/** Checks the session of a long-lived request again. The result has no account if the session has ended. */
export async function revisit(visit: Visit): Promise<Visit> {
  if (!visit.account) return visit;
  // Do not extend the session: that happens once a day, and here no response could carry the new cookie.
  const session = await visit.auth.api.getSession({
    headers: visit.headers,
    query: { disableRefresh: true },
  });
  return session?.user.id === visit.account.id ? visit : { ...visit, account: null };
}

export function asStranger(visit: Visit): Visit {
  return { ...visit, account: null, headers: new Headers(), cookies: new CookieJar(null, false) };
}

/** Call when any of an account's sessions ends, so that its open streams are checked at once. */
export function announceSignOut(db: Database, accountId: string): Promise<void> {
  return announce(db, signOutTopic(accountId));
}

export function signOutTopic(accountId: string): string {
  return `sign-out:${accountId}`;
}
