import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Notice } from '~/lib/notice';
import { findMemorial } from '../queries/find-memorial.server';

/** For someone who is refused because they gave the page away. It has only the name that they knew. */
export async function handedOverNotice(
  { db, account }: RequestContext,
  idOrSlug: string,
): Promise<Notice | null> {
  const memorial = account && (await findMemorial(db, idOrSlug.toLowerCase()));
  if (!memorial || memorial.ownerId === account.id) return null;
  const row = await db
    .selectFrom('handovers')
    .select('accepted_pet_name')
    .where((eb) => eb.and({ giver_id: account.id, accepted_memorial_id: memorial.id }))
    .executeTakeFirst();
  if (!row) return null;
  return {
    title: `${row.accepted_pet_name}’s page was accepted`,
    description: 'It belongs to the family now',
  };
}
