import { t } from '@lingui/core/macro';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { revokePasses } from '~/features/memorials/access/passes.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { timestamp } from '~/lib/dates/time';
import { readableEmail } from '~/lib/email-address.server';
import type { Database } from '~/platform/database/database.server';
import { readDeliveries } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import type { CoOwner, Invitation } from './invitation';
import { isStandingLink } from './standing-link.server';

/** A memorial's active invitations and its co-owners. A co-owner is given only the links that they made. */
export interface Invitees {
  invitations: Invitation[];
  coOwners: CoOwner[];
}

export async function readInvitees(ctx: RequestContext, grant: Grant<'edit'>): Promise<Invitees> {
  const { db } = ctx;
  const { memorial } = grant;
  const invitations = await db
    .selectFrom('invitations')
    .selectAll()
    .where(isManagedBy(ctx, grant))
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
  const coOwners = (grant.can('invite') ? people : []).map(({ id, name, email, is_guest }) => ({
    id,
    label: is_guest ? describeGuest(name) : [name, email].filter(Boolean).join(', '),
  }));
  return {
    coOwners,
    invitations: invitations.map((row) => ({
      id: row.id,
      kind: row.kind,
      sentTo: row.sent_to && readableEmail(row.sent_to),
      label: row.label,
      isStanding: isStandingLink(ctx, row),
      madeBy: coOwners.find(({ id }) => id === row.created_by)?.label ?? null,
      createdAt: row.created_at,
      delivery: deliveryOf(row.id),
    })),
  };
}

/** Returns false if it is not one that this person manages. */
export async function labelInvitation(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  id: string,
  label: string,
): Promise<boolean> {
  if (!isUuid(id)) return false;
  const row = await changeMemorial(ctx.db, grant, (transaction) =>
    transaction
      .updateTable('invitations')
      .set({ label })
      .where(isManagedBy(ctx, grant))
      .where('id', '=', id)
      .where('ended_at', 'is', null)
      .returning('id')
      .executeTakeFirst(),
  );
  return row !== undefined;
}

/** Returns false if it is not one that this person manages. */
export async function revokeInvitation(
  ctx: RequestContext,
  grant: Grant<'edit'>,
  id: string,
): Promise<boolean> {
  if (!isUuid(id)) return false;
  return changeMemorial(ctx.db, grant, (transaction) =>
    endInvitations(transaction, sql`${isManagedBy(ctx, grant)} and id = ${id}`),
  );
}

export async function transferInvitations(
  transaction: Database,
  fromId: string,
  toId: string,
): Promise<void> {
  await transaction
    .updateTable('invitations')
    .set({ created_by: toId })
    .where('created_by', '=', fromId)
    .execute();
}

/** For an account that is being deleted. No one would be left to answer for the links that it made as a co-owner. */
export async function endInvitationsMadeBy(transaction: Database, accountId: string): Promise<void> {
  await endInvitations(transaction, sql`created_by = ${accountId}`);
}

function isManagedBy({ account }: RequestContext, grant: Grant<'edit'>): Expression<SqlBool> {
  const ofMemorial = sql<SqlBool>`memorial_id = ${grant.memorial.id}`;
  return grant.can('invite') ? ofMemorial : sql`${ofMemorial} and created_by = ${account?.id ?? ''}`;
}

/** Also the passes that they gave. Returns whether there were any. */
export async function endInvitations(transaction: Database, which: Expression<SqlBool>): Promise<boolean> {
  const ended = await transaction
    .updateTable('invitations')
    .set({ ended_at: timestamp(), sent_to: null, label: '' })
    .where(which)
    .returning(['id', 'memorial_id'])
    .execute();
  for (const { id, memorial_id } of ended) await revokePasses(transaction, memorial_id, id);
  return ended.length > 0;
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
    // They could otherwise go on writing without approval, through a link of their own.
    if (accountId !== memorial.owner_id)
      await endInvitations(transaction, sql`memorial_id = ${memorial.id} and created_by = ${accountId}`);
  });
}

function describeGuest(personName: string | null): string {
  return personName ? t`${personName}, Someone without an account` : t`Someone without an account`;
}
