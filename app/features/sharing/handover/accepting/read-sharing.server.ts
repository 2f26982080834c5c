import type { Database } from '~/platform/database/database.server';
import type { CurrentSharing } from './offer';
import type { LiveHandover } from './open-handover.server';

/** Null when there is nothing to keep. */
export async function readCurrentSharing(
  db: Database,
  { grant, practice }: Pick<LiveHandover, 'grant' | 'practice'>,
  recipientId: string,
): Promise<CurrentSharing | null> {
  if (practice) return null;
  const { id, privacy, phase, hasPassword } = grant.memorial;
  const coOwners = await db
    .selectFrom('co_owners')
    .select('user_id')
    .where('memorial_id', '=', id)
    .where('user_id', '<>', recipientId)
    .execute();
  if (privacy === 'private' && coOwners.length === 0) return null;
  const invitation = await db
    .selectFrom('invitations')
    .select('id')
    .where('memorial_id', '=', id)
    .where('kind', '<>', 'co-owner')
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  return { privacy, phase, hasPassword, coOwners: coOwners.length, hasInvitations: invitation !== undefined };
}
