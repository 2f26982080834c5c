import { invitedGuestId, signInInvitedGuest } from '~/features/accounts/guests/invited-guest.server';
import { insertGuest } from '~/features/accounts/guests/start-guest.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { authorize } from '~/features/memorials/access/authorize.server';
import { givePass } from '~/features/memorials/access/passes.server';
import { timestamp } from '~/lib/dates/time';
import { findTokenEvenIfExpired } from '~/platform/database/link-tokens.server';
import type { InvitationKind } from './invitation';

export type DeadLink = 'unknown' | 'ended' | 'expired';

export interface ActiveInvitation {
  id: string;
  kind: InvitationKind;
  memorialId: string;
}

export interface DeadInvitation {
  dead: DeadLink;
  ended?: { id: string; memorialId: string };
}

type Found = { invitation: ActiveInvitation; dead?: never } | DeadInvitation;

export async function findInvitation({ db }: RequestContext, token: string): Promise<Found> {
  // Messages often leave a full stop or a bracket stuck to the end of a link.
  const row = await findTokenEvenIfExpired(db, 'invitations', token.replace(/[^\w-]+$/, ''));
  if (!row) return { dead: 'unknown' };
  if (row.ended_at) return { dead: 'ended', ended: { id: row.id, memorialId: row.memorial_id } };
  if (row.expires_at && row.expires_at < timestamp()) return { dead: 'expired' };
  return { invitation: { id: row.id, kind: row.kind, memorialId: row.memorial_id } };
}

/** Gives this browser a pass from a family or helper link, which any number of browsers may use. */
export function acceptInvitationPass(
  ctx: RequestContext,
  { id, memorialId }: ActiveInvitation,
): Promise<void> {
  return givePass(ctx.db, ctx, memorialId, id);
}

/**
 * Returns false when someone else used the link first. A manager who opens the link does not use it up. With no
 * `accountId`, this browser's person becomes a guest.
 */
export async function becomeCoOwner(
  ctx: RequestContext,
  accountId: string | undefined,
  { id, memorialId }: ActiveInvitation,
): Promise<boolean> {
  if (await isAlreadyManager(ctx, memorialId)) return true;
  const userId = accountId ?? invitedGuestId(ctx, id);
  const won = await ctx.db.transaction().execute(async (transaction) => {
    const used = await transaction
      .updateTable('invitations')
      .set({ ended_at: timestamp(), sent_to: null })
      .where('id', '=', id)
      .where('ended_at', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!used) return false;
    if (!accountId) await insertGuest(transaction, userId);
    await transaction
      .insertInto('co_owners')
      .values({ memorial_id: memorialId, user_id: userId, created_at: timestamp() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return true;
  });
  if (won && !accountId) await signInInvitedGuest(ctx, userId);
  // The other request of a double click may have used the link first.
  return won || isAlreadyManager(ctx, memorialId);
}

export async function isAlreadyManager(ctx: RequestContext, memorialId: string): Promise<boolean> {
  return (await authorize(ctx, memorialId, 'edit')).grant !== undefined;
}
