import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { cancelEmailChange } from '../email/email-links.server';
import { endAllSessions } from '../session/session.server';
import { deleteResetLinks } from './reset-links.server';

/**
 * Sets the password, and revokes everything that someone with the old one could have left behind: sessions,
 * reset links and a pending change of email.
 */
export async function replacePassword(
  transaction: Database,
  account: { id: string; email: string },
  hash: string,
): Promise<void> {
  await transaction
    .updateTable('credentials')
    .set({ password: hash, updated_at: timestamp() })
    .where('user_id', '=', account.id)
    .where('provider_id', '=', 'credential')
    .execute();
  await endAllSessions(transaction, account.id);
  await deleteResetLinks(transaction, account.id);
  await cancelEmailChange(transaction, account);
}
