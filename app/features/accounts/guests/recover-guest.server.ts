import type { RequestContext } from '../session/request-context.server';
import { endSession, openSession } from '../session/session.server';
import { suspensionReason } from '../suspension/suspension.server';
import { findGuestByRecoveryToken, setRecoveryCookie, markRecoveryLinksSaved } from './recovery-links.server';

/**
 * Signs in as the guest whose recovery link this is. `replacing` is the id of the account that the visitor
 * agreed to be signed out of. If any other account is signed in, nothing changes.
 */
export async function recoverGuest(ctx: RequestContext, token: string, replacing: string): Promise<boolean> {
  const guestId = await findGuestByRecoveryToken(ctx.db, token);
  if (!guestId || (await suspensionReason(ctx.db, guestId))) return false;

  if (ctx.account?.id !== guestId) {
    if (ctx.account && ctx.account.id !== replacing) return false;
    if (ctx.account) await endSession(ctx);
    await openSession(ctx, guestId);
  }
  setRecoveryCookie(ctx, token);
  await markRecoveryLinksSaved(ctx.db, guestId);
  return true;
}
