import type { Account } from '../account';
import type { RequestContext } from '../session/request-context.server';
import { openSession } from '../session/session.server';
import { suspensionReason, explainSuspension } from '../suspension/suspension.server';
import { findGuestOfThisBrowser } from './recovery-links.server';

// The recovery cookie is cleared on signing out. So if it is here without a session, the guest did not choose to
// leave: the session's cookie was lost, or a suspension ended the session.

/** Signs that guest in again, unless they are suspended. */
export async function resumeGuest(ctx: RequestContext): Promise<Account | null> {
  const id = await findGuestOfThisBrowser(ctx);
  if (!id || (await suspensionReason(ctx.db, id))) return null;
  await openSession(ctx, id);
  const { name } = await ctx.db
    .selectFrom('users')
    .select('name')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return { id, name, email: '', isGuest: true, emailConfirmed: false };
}

/** Why this browser's guest is not signed in, if that is a suspension. */
export async function explainGuestSuspension(ctx: RequestContext): Promise<string | null> {
  const id = !ctx.account && (await findGuestOfThisBrowser(ctx));
  return id ? explainSuspension(ctx, id) : null;
}
