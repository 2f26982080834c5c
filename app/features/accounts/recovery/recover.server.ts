import { endSession, openSession } from '../session.server';
import { suspensionReason } from '../suspension.server';
import type { Visit } from '../visit.server';
import { guestForToken, holdToken, markSaved } from './recovery-links.server';

/** `replacing` is the sign-in that the visitor was warned about. Any other is left as it is. */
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
