import { href } from 'react-router';
import { day, timestamp } from '~/lib/dates/time';
import { readableEmail } from '~/lib/email-address.server';
import type { Database } from '~/platform/database/database.server';
import { findUnexpiredToken, includesToken, issueToken } from '~/platform/database/link-tokens.server';
import { wasMailRefused } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { confirmedEmailOf } from '../email/confirmed-email.server';
import type { RequestContext } from '../session/request-context.server';
import type { Recovery } from './recovery';

// The database stores only a link's hash. This cookie keeps the token, so that the link can be shown again.
const cookie = 'pawlight.recovery';

/** Null for anyone but a guest. */
export async function readRecovery(ctx: RequestContext): Promise<Recovery | null> {
  if (!ctx.account?.isGuest) return null;
  const links = await ctx.db
    .selectFrom('recovery_links')
    .select(['token_hash', 'saved'])
    .where('user_id', '=', ctx.account.id)
    .execute();
  const saved = links.some((link) => link.saved);
  const token = ctx.cookies.get(cookie) ?? '';
  const hasLink = includesToken('recovery_links', links, token);
  // Extend the cookie's lifetime, as is done for the session's.
  if (hasLink) setRecoveryCookie(ctx, token);
  const email = await confirmedEmailOf(ctx, ctx.account.id);
  return {
    link: hasLink ? recoveryUrl(ctx, token) : null,
    saved,
    email: email && readableEmail(email),
    mailRefused: await wasMailRefused(ctx.db, recoveryTopic(ctx.account.id)),
  };
}

/** The mail topic of a guest's confirmation and recovery link. */
export function recoveryTopic(guestId: string): string {
  return `recovery:${guestId}`;
}

/** Earlier links go on working, since the guest may have saved any of them. */
export async function issueRecoveryLink(ctx: RequestContext, guestId: string): Promise<string> {
  const token = await issueToken(ctx.db, 'recovery_links', { user_id: guestId, created_at: timestamp() });
  setRecoveryCookie(ctx, token);
  return recoveryUrl(ctx, token);
}

export async function markRecoveryLinksSaved(db: Database, guestId: string): Promise<void> {
  await db.updateTable('recovery_links').set({ saved: 1 }).where('user_id', '=', guestId).execute();
}

export async function findGuestByRecoveryToken(db: Database, token: string): Promise<string | undefined> {
  return (await findUnexpiredToken(db, 'recovery_links', token))?.user_id;
}

export async function findGuestOfThisBrowser({ db, cookies }: RequestContext): Promise<string | undefined> {
  const token = cookies.get(cookie);
  return token ? findGuestByRecoveryToken(db, token) : undefined;
}

export function setRecoveryCookie({ cookies }: RequestContext, token: string): void {
  cookies.set(cookie, token, 365 * day);
}

export function clearRecoveryCookie({ cookies }: RequestContext): void {
  if (cookies.get(cookie)) cookies.clear(cookie);
}

export function recoveryUrl({ baseUrl }: Platform, token: string): string {
  return `${baseUrl}${href('/recover/:token', { token })}`;
}
