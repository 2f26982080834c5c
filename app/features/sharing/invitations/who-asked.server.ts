import { firstNameOf } from '~/features/accounts/account';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { passHolderOf } from '~/features/memorials/access/passes.server';

/** The first name of whoever made this viewer's family link: empty if they gave none, and null without such a link. */
export async function readWhoAsked(ctx: RequestContext, grant: Grant<'view'>): Promise<string | null> {
  if (!grant.can('addMedia') || grant.can('edit')) return null;
  const { id, ownerId } = grant.memorial;
  const asker = await ctx.db
    .selectFrom('passes')
    .innerJoin('invitations', 'invitations.id', 'passes.proof')
    .innerJoin('users', (join) =>
      join.on((eb) => eb('users.id', '=', eb.fn.coalesce('created_by', eb.val(ownerId)))),
    )
    .select('users.name')
    .where((eb) => eb.and({ holder: passHolderOf(ctx) ?? '', 'passes.memorial_id': id, kind: 'family' }))
    .orderBy('passes.created_at', 'desc')
    .executeTakeFirst();
  return firstNameOf(asker?.name ?? '');
}
