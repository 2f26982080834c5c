import { sql } from 'kysely';
import { passwordProof, revokePasses } from '~/features/memorials/access/passes.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { retireUrls } from '~/features/memorials/urls/claim-url.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { endInvitations } from '../../invitations/invitees.server';
import type { Keeping } from './offer';

/** Ends every way in to the page that its new owner did not choose to keep. `locked` is still the giver's. */
export async function settleAccess(
  transaction: Database,
  locked: LockedMemorial,
  ownerId: string,
  { keepGiver, keepSharing }: Keeping,
): Promise<void> {
  // Invitations end first, so that a co-owner who is using one at this moment is among those removed below.
  if (keepSharing) await keepInvitations(transaction, locked, keepGiver);
  else await makePrivate(transaction, locked);

  await transaction
    .deleteFrom('co_owners')
    .where('memorial_id', '=', locked.id)
    .$if(keepSharing, (query) => query.where('user_id', '=', ownerId))
    .execute();
  if (keepGiver)
    await transaction
      .insertInto('co_owners')
      .values({ memorial_id: locked.id, user_id: locked.owner_id, created_at: timestamp() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();

  const coOwners = transaction.selectFrom('co_owners').select('user_id').where('memorial_id', '=', locked.id);
  await transaction
    .deleteFrom('reminders')
    .where('memorial_id', '=', locked.id)
    .where('user_id', '<>', ownerId)
    .where('user_id', 'not in', coOwners)
    .execute();
}

async function makePrivate(transaction: Database, locked: LockedMemorial): Promise<void> {
  await endInvitations(transaction, sql`memorial_id = ${locked.id} and ended_at is null`);
  await revokePasses(transaction, locked.id, passwordProof);
  await transaction.deleteFrom('followers').where('memorial_id', '=', locked.id).execute();

  // A public page's URL was no secret. Any other's would let its holders back in once the page was shared again.
  const keepsUrls = locked.privacy === 'public';
  if (!keepsUrls) await retireUrls(transaction, locked.id, null);
  await setMemorialColumns(transaction, locked, {
    privacy: 'private',
    password_hash: null,
    custom_url: keepsUrls ? locked.custom_url : null,
  });
}

async function keepInvitations(
  transaction: Database,
  locked: LockedMemorial,
  keepGiver: boolean,
): Promise<void> {
  // The giver could use one to come back, and the family was not told of whoever else might.
  await endInvitations(
    transaction,
    sql`memorial_id = ${locked.id} and kind = 'co-owner' and ended_at is null`,
  );

  // A giver who stays answers for their family links, as any co-owner does. The rest become the new owner's, and so
  // do not end with the giver's account.
  await transaction
    .updateTable('invitations')
    .set({ created_by: keepGiver ? sql`case when kind = 'family' then ${locked.owner_id} end` : null })
    .where('memorial_id', '=', locked.id)
    .where((eb) => eb('created_by', 'is', null).or('created_by', '=', locked.owner_id))
    .execute();
}
