import { randomUUID } from 'node:crypto';
import { signInNewGuest } from '~/features/accounts/guests/start-guest.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { suspensionReason } from '~/features/accounts/suspension/suspension.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { day } from '~/lib/dates/time';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import { newToken } from '~/lib/token.server';
import type { HandoverRow } from '../handover-link.server';
import { noteJustAccepted } from './just-accepted.server';

// The answer that signs a new guest in can be lost, to a second tap or a dropped signal, and the link is used by then.
// So the guest's id follows from a cookie that the browser was given beforehand. That answer also clears the cookie, so
// it cannot let anyone back in after a sign-out.
const cookie = 'pawlight.handover';

export function prepareNewGuest({ cookies }: RequestContext): void {
  cookies.set(cookie, cookies.get(cookie) ?? newToken(), 30 * day);
}

export function newGuestId({ cookies, secret }: RequestContext, handover: HandoverRow): string {
  const key = cookies.get(cookie);
  return key ? deterministicUuid([secret, handover.id, key]) : randomUUID();
}

export async function signInNewOwner(ctx: RequestContext, guestId: string): Promise<void> {
  await signInNewGuest(ctx, guestId);
  ctx.cookies.clear(cookie);
}

/** The id of the page that a used link gave, if it is this person's. It signs in a guest whose answer was lost. */
export async function findAcceptedPage(ctx: RequestContext, handover: HandoverRow): Promise<string | null> {
  const memorialId = handover.accepted_memorial_id;
  if (!memorialId) return null;
  const guestId = newGuestId(ctx, handover);
  if (!ctx.account && (await canSignIn(ctx, guestId))) {
    await signInNewOwner(ctx, guestId);
    noteJustAccepted(ctx.cookies, memorialId);
  }
  // Only its owners are given these two reasons, and the page's own address explains them.
  const { grant, denial } = await authorize(ctx, memorialId, 'edit');
  return grant || denial === 'deleted' || denial === 'taken-down' ? memorialId : null;
}

async function canSignIn({ db }: RequestContext, guestId: string): Promise<boolean> {
  const guest = await db.selectFrom('users').select('id').where('id', '=', guestId).executeTakeFirst();
  return guest !== undefined && (await suspensionReason(db, guestId)) === undefined;
}
