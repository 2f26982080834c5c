import { announce } from '~/platform/database/announcements.server';
import type { Database } from '~/platform/database/database.server';
import { CookieJar } from '~/platform/http/cookie-jar.server';
import { nullIfSessionKept } from './keep-session.server';
import type { RequestContext } from './request-context.server';

/** Checks the session of a long-lived request again. The result has no account if the session has ended. */
export async function refreshSession(ctx: RequestContext): Promise<RequestContext> {
  if (!ctx.account) return ctx;
  // Do not extend the session: that happens once a day, and here no response could carry the new cookie.
  const session = await ctx.auth.api
    .getSession({
      headers: ctx.headers,
      query: { disableRefresh: true },
    })
    .catch(nullIfSessionKept);
  return session?.user.id === ctx.account.id ? ctx : { ...ctx, account: null };
}

export function asAnonymous(ctx: RequestContext): RequestContext {
  return { ...ctx, account: null, headers: new Headers(), cookies: new CookieJar(null, false) };
}

/** Call when any of an account's sessions ends, so that its open streams are checked at once. */
export function announceSignOut(db: Database, accountId: string): Promise<void> {
  return announce(db, signOutTopic(accountId));
}

export function signOutTopic(accountId: string): string {
  return `sign-out:${accountId}`;
}
