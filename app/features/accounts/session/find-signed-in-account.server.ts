import { second } from '~/lib/dates/time';
import type { CookieJar } from '~/platform/http/cookie-jar.server';
import { isOutage } from '~/platform/outage.server';
import type { Platform } from '~/platform/platform.server';
import type { Account } from '../account';
import type { Auth } from './auth.server';
import { nullIfSessionKept } from './keep-session.server';
import { rememberFirstLanguage } from './remember-language.server';

const waitForRenewal = second;

interface SessionAnswer {
  headers: Headers;
  response: Awaited<ReturnType<Auth['api']['getSession']>>;
}

/** Reads the session, and renews it once a day. */
export async function findSignedInAccount(
  platform: Platform,
  auth: Auth,
  headers: Headers,
  cookies: CookieJar,
): Promise<Account | null> {
  if (!headers.get('cookie')?.includes('pawlight.session_token')) return null;
  const session = await readSession(auth, headers).catch(nullIfSessionKept);
  if (!session) return null;
  for (const line of session.headers.getSetCookie()) cookies.add(line);
  const user = session.response?.user;
  if (!user) return null;
  if (!('language' in user && user.language)) rememberFirstLanguage(platform, user.id);
  const isGuest = 'isGuest' in user && user.isGuest === true;
  const email = isGuest ? '' : user.email;
  return { id: user.id, email, name: user.name, isGuest, emailConfirmed: user.emailVerified };
}

/** The renewal is a write, which fails on a full disk and waits for a locked database. A page does without it. */
async function readSession(auth: Auth, headers: Headers): Promise<SessionAnswer> {
  let timer: NodeJS.Timeout | undefined;
  const renewed = await Promise.race([
    auth.api.getSession({ headers, returnHeaders: true }).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    }),
    new Promise<void>((resolve) => (timer = setTimeout(resolve, waitForRenewal))),
  ]).finally(() => clearTimeout(timer));
  return renewed ?? auth.api.getSession({ headers, returnHeaders: true, query: { disableRefresh: true } });
}
