import { endSession, openSession } from '../session.server';
import { suspensionReason } from '../suspension.server';
import type { Visit } from '../visit.server';
import { guestForToken, holdToken, markSaved } from './recovery-links.server';

/**
 * Signs in as the guest whose recovery link this is. `replacing` is the id of the account that the visitor
 * agreed to be signed out of. If any other account is signed in, nothing changes.
 */
export async function recover(visit: Visit, token: string, replacing: string): Promise<boolean> {
  const guestId = await guestForToken(visit.db, token);
  if (!guestId || (await suspensionReason(visit.db, guestId))) return false;

  if (visit.account?.id !== guestId) {
    if (visit.account && visit.account.id !== replacing) return false;
    if (visit.account) await endSession(visit);
    await openSession(visit, guestId);
  }
  holdToken(visit, token);
  await markSaved(visit.db, guestId);
  return true;
}
