import { clearRecoveryCookie } from '~/features/accounts/guests/recovery-links.server';
import { announceSignOut } from '~/features/accounts/session/refresh-session.server';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { transferGoodDays } from '~/features/journal/good-days/account-days.server';
import { transferLetters } from '~/features/journal/letters/account-letters.server';
import { reassignAdditions } from '~/features/media/album/own-additions/own-additions.server';
import { allOwnedMemorials } from '~/features/memorials/queries/list-memorials.server';
import { transferMemorials } from '~/features/memorials/write-memorial-row.server';
import { moveEmailChoices } from '~/features/notifications/move-email-choices.server';
import { transferHandovers } from '~/features/sharing/handover/giving/given-pages.server';
import { transferInvitations } from '~/features/sharing/invitations/invitees.server';
import { transferAccountMemories } from '~/features/tributes/memories/account-memories.server';
import type { Database } from '~/platform/database/database.server';
import { lockAccountContent } from './lock-account-content.server';

/**
 * Moves everything that belongs to the request's guest to the account. The guest's recovery links and
 * sessions are deleted along with their user row.
 */
export async function claimGuest(ctx: RequestContext, accountId: string): Promise<void> {
  if (!ctx.account?.isGuest) return;
  const guestId = ctx.account.id;

  await ctx.db.transaction().execute(async (trx) => {
    const guest = await lockAccountContent(trx, guestId);
    if (!guest) return;
    await copyProfile(trx, guest, accountId);
    await transferMemorials(trx, guestId, accountId);
    await moveCoOwnerships(trx, guestId, accountId);
    await transferAccountMemories(trx, guestId, accountId);
    await transferLetters(trx, guestId, accountId);
    await transferGoodDays(trx, guestId, accountId);
    await reassignAdditions(trx, guestId, accountId);
    await transferInvitations(trx, guestId, accountId);
    await transferHandovers(trx, guestId, accountId);
    await moveEmailChoices(trx, guestId, accountId);
    await trx.updateTable('users').set({ claimed_guest_id: guestId }).where('id', '=', accountId).execute();
    await trx.deleteFrom('users').where('id', '=', guestId).execute();
    await announceSignOut(trx, guestId);
  });
  clearRecoveryCookie(ctx);
}

/**
 * Copies the guest's name and contact details, but only to an account with no memorials and no profile yet.
 * Otherwise a phone number could appear on pages that never showed it.
 */
async function copyProfile(
  trx: Database,
  { name, contact }: { name: string; contact: string },
  accountId: string,
): Promise<void> {
  await trx
    .updateTable('users')
    .set({ name, contact })
    .where((eb) => eb.and({ id: accountId, name: '', contact: '' }))
    .where('id', 'not in', allOwnedMemorials(trx, accountId).select('owner_id'))
    .execute();
}

async function moveCoOwnerships(trx: Database, guestId: string, accountId: string): Promise<void> {
  const shared = trx
    .selectFrom('co_owners as held')
    .select('held.memorial_id')
    .where('held.user_id', '=', accountId);
  await trx
    .updateTable('co_owners')
    .set({ user_id: accountId })
    .where('user_id', '=', guestId)
    .where('memorial_id', 'not in', shared)
    .execute();
  // No one is a co-owner of their own memorial.
  await trx
    .deleteFrom('co_owners')
    .where('user_id', '=', accountId)
    .where('memorial_id', 'in', allOwnedMemorials(trx, accountId).select('id'))
    .execute();
}
