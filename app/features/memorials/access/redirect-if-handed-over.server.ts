import { t } from '@lingui/core/macro';
import { redirect } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { setFlashNotice } from '~/platform/http/flash-notice.server';
import { findMemorial } from '../queries/find-memorial.server';

/** Someone who is refused because they gave the page away is told that, with only the name that they knew. */
export async function redirectIfHandedOver(
  { db, account, cookies }: RequestContext,
  idOrSlug: string,
): Promise<void> {
  const memorial = account && (await findMemorial(db, idOrSlug.toLowerCase()));
  if (!memorial || memorial.ownerId === account.id) return;
  const row = await db
    .selectFrom('handovers')
    .select(['accepted_pet_name', 'dismissed_at'])
    .where((eb) => eb.and({ giver_id: account.id, accepted_memorial_id: memorial.id }))
    .executeTakeFirst();
  if (!row) return;
  // Until it is dismissed, the dashboard says so itself.
  if (row.dismissed_at)
    setFlashNotice(cookies, {
      title: t`${{ petName: row.accepted_pet_name }}’s page was accepted`,
      description: t({ message: 'It belongs to the family now', comment: '"It" is the page' }),
    });
  throw redirect('/dashboard');
}
