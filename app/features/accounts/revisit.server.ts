import { announce } from '~/platform/database/announcements.server';
import type { Database } from '~/platform/database/database.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import type { Visit } from './visit.server';

/** A visit that stays open, as it stands now: its session may have ended. */
export async function revisit(visit: Visit): Promise<Visit> {
  if (!visit.account) return visit;
  // Renewing it here would use up the day's renewal, with no response to carry the cookie.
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
