import type { Grant } from '~/features/memorials/access/authorize.server';
import { revokePasses } from '~/features/memorials/access/passes.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { timestamp } from '~/lib/dates/time';
import { readDeliveries } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import type { CoOwner, Invitation } from './invitation';

/** A memorial's active invitations and its co-owners. */
export interface Invitees {
  invitations: Invitation[];
  coOwners: CoOwner[];
}

export async function readInvitees({ db }: Platform, { memorial }: Grant<'invite'>): Promise<Invitees> {
  const invitations = await db
    .selectFrom('invitations')
    .select(['id', 'kind', 'sent_to as sentTo', 'created_at as createdAt'])
    .where('memorial_id', '=', memorial.id)
    .where('ended_at', 'is', null)
    .where((eb) => eb.or([eb('expires_at', 'is', null), eb('expires_at', '>', timestamp())]))
    .orderBy('created_at')
    .execute();
  const people = await db
    .selectFrom('co_owners')
    .innerJoin('users', 'users.id', 'co_owners.user_id')
    .select(['id', 'name', 'email', 'is_guest'])
    .where('memorial_id', '=', memorial.id)
    .orderBy('co_owners.created_at')
    .execute();
  const deliveryOf = await readDeliveries(
    db,
    invitations.map(({ id }) => id),
  );
  return {
    invitations: invitations.map((invitation) => ({ ...invitation, delivery: deliveryOf(invitation.id) })),
    coOwners: people.map(({ id, name, email, is_guest }) => ({
      id,
      label: [name, is_guest ? 'Someone without an account' : email].filter(Boolean).join(', '),
    })),
  };
}

export async function revokeInvitation({ db }: Platform, grant: Grant<'invite'>, id: string): Promise<void> {
  if (!isUuid(id)) return;
  await changeMemorial(db, grant, async (transaction, memorial) => {
    await transaction
      .updateTable('invitations')
      .set({ ended_at: timestamp(), sent_to: null })
      .where('memorial_id', '=', memorial.id)
      .where('id', '=', id)
      .execute();
    await revokePasses(transaction, memorial.id, id);
  });
}

export async function removeCoOwner(
  { db }: Platform,
  grant: Grant<'invite'>,
  accountId: string,
): Promise<void> {
  if (!isUuid(accountId)) return;
  await changeMemorial(db, grant, async (transaction, memorial) => {
    await transaction
      .deleteFrom('co_owners')
      .where('memorial_id', '=', memorial.id)
      .where('user_id', '=', accountId)
      .execute();
  });
}
