import { t } from '@lingui/core/macro';
import type { Database } from '~/platform/database/database.server';
import type { FormError } from '../forms/form-error';
import { clearRecoveryCookie } from '../guests/recovery-links.server';
import { verifyCredentials } from '../passwords/verify-credentials.server';
import { explainSuspension } from '../suspension/suspension.server';
import { announceSignOut } from './refresh-session.server';
import type { RequestContext } from './request-context.server';
import { forgetWriterName } from './writer.server';

/**
 * Moves everything that belongs to the request's guest to this account. It is passed in, because the accounts
 * feature must not depend on memorials.
 */
export type ClaimGuest = (ctx: RequestContext, accountId: string) => Promise<void>;

/** Returns null on success. It does no rate limiting: `logIn` does that. */
export async function signInWithPassword(
  ctx: RequestContext,
  email: string,
  password: string,
  claim: ClaimGuest,
): Promise<FormError | null> {
  const userId = await verifyCredentials(ctx.db, email, password);
  if (!userId) return { message: t`Invalid email or password. Please check both and try again.` };

  const { headers } = await ctx.auth.api.openSession({ body: { userId }, returnHeaders: true });
  // Checked after the session is created, so that a concurrent suspension cannot miss this session.
  const suspension = await explainSuspension(ctx, userId);
  if (suspension) {
    await endAllSessions(ctx.db, userId);
    return { message: suspension };
  }
  // Claim before the cookie changes, so that if it fails the guest is still signed in and can try again.
  await claim(ctx, userId);
  for (const line of headers.getSetCookie()) ctx.cookies.add(line);
  return null;
}

/** Signs a user in without a password. The caller must already have authenticated them. */
export async function openSession(ctx: RequestContext, userId: string): Promise<void> {
  const { headers } = await ctx.auth.api.openSession({ body: { userId }, returnHeaders: true });
  for (const line of headers.getSetCookie()) ctx.cookies.add(line);
}

export async function endSession(ctx: RequestContext): Promise<void> {
  clearRecoveryCookie(ctx);
  forgetWriterName(ctx);
  const { headers } = await ctx.auth.api.signOut({ headers: ctx.headers, returnHeaders: true });
  if (ctx.account) await announceSignOut(ctx.db, ctx.account.id);
  for (const line of headers.getSetCookie()) ctx.cookies.add(line);
}

export async function endAllSessions(db: Database, accountId: string): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', accountId).execute();
  await announceSignOut(db, accountId);
}
