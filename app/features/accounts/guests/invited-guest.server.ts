import { randomUUID } from 'node:crypto';
import { day } from '~/lib/dates/time';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import { newToken } from '~/lib/token.server';
import type { RequestContext } from '../session/request-context.server';
import { suspensionReason } from '../suspension/suspension.server';
import { signInNewGuest } from './start-guest.server';

// A link that works once can make a guest. The answer that signs them in can be lost, to a second tap or a dropped
// signal, and the link is used by then. So the guest's id follows from a cookie that the browser was given beforehand.
// That answer also clears the cookie, so it cannot let anyone back in after a sign-out.
const cookie = 'pawlight.invited';

/** For the screen that offers the link to someone who is signed out. */
export function prepareInvitedGuest({ cookies }: RequestContext): void {
  cookies.set(cookie, cookies.get(cookie) ?? newToken(), 30 * day);
}

/** Insert this guest in the transaction that uses the link, so that whoever loses a race does not become one. */
export function invitedGuestId({ cookies, secret }: RequestContext, linkId: string): string {
  const key = cookies.get(cookie);
  return key ? deterministicUuid([secret, linkId, key]) : randomUUID();
}

export async function signInInvitedGuest(ctx: RequestContext, guestId: string): Promise<void> {
  await signInNewGuest(ctx, guestId);
  ctx.cookies.clear(cookie);
}

/** For a used link. If this browser used it and never had the answer, signs its guest in and returns true. */
export async function resumeInvitedGuest(ctx: RequestContext, linkId: string): Promise<boolean> {
  if (ctx.account) return false;
  const id = invitedGuestId(ctx, linkId);
  const guest = await ctx.db.selectFrom('users').select('id').where('id', '=', id).executeTakeFirst();
  if (!guest || (await suspensionReason(ctx.db, id)) !== undefined) return false;
  await signInInvitedGuest(ctx, id);
  return true;
}
