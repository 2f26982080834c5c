import { insertGuest } from '~/features/accounts/guests/start-guest.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { setMemorialColumns } from '~/features/memorials/write-memorial-row.server';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { endAllInvitations } from '../../invitations/invitees.server';
import type { HandoverRow } from '../handover-link.server';

/** Returns false when the link has ended since it was read. */
export async function moveMemorial(
  db: Database,
  { grant, handover, isPractice }: { grant: Grant<'receive'>; handover: HandoverRow; isPractice: boolean },
  owner: { id: string; isNew: boolean },
): Promise<boolean> {
  const moved = await changeMemorialIfPresent(db, grant, async (transaction, locked) => {
    const used = await transaction
      .updateTable('handovers')
      .set({
        memorial_id: null,
        accepted_memorial_id: locked.id,
        accepted_pet_name: locked.name,
        note: '',
        declined_at: null,
        accepted_at: timestamp(),
      })
      .where((eb) => eb.and({ token_hash: handover.token_hash, memorial_id: locked.id }))
      .returning('id')
      .executeTakeFirst();
    if (!used) return false;
    if (owner.isNew) await insertGuest(transaction, owner.id);
    await transaction.deleteFrom('handover_lines').where('handover_id', '=', used.id).execute();
    await endAllInvitations(transaction, locked.id);
    await transaction.deleteFrom('co_owners').where('memorial_id', '=', locked.id).execute();
    if (isPractice)
      await transaction
        .insertInto('practice_credits')
        .values({ memorial_id: locked.id, practice_id: locked.owner_id })
        .execute();
    await setMemorialColumns(transaction, locked, {
      owner_id: owner.id,
      privacy: 'private',
      password_hash: null,
    });
    return true;
  });
  return moved ?? false;
}
