import { isAPIError } from 'better-auth/api';
import type { Database } from '~/platform/database/database.server';
import { dropToken } from './recovery/recovery-links.server';
import type { Refusal } from './refusal';
import { announceSignOut } from './revisit.server';
import { explainSuspension } from './suspension.server';
import type { Visit } from './visit.server';

/** Moves what the visit's guest has to this account. It is passed in, because accounts know nothing of memorials. */
export type Claim = (visit: Visit, accountId: string) => Promise<void>;

/** Null when they are signed in. Counts no attempts: `logIn` does. */
export async function startSession(
  visit: Visit,
  email: string,
  password: string,
  claim: Claim,
): Promise<Refusal | null> {
  try {
    const { headers, response } = await visit.auth.api.signInEmail({
      body: { email, password },
      returnHeaders: true,
    });
    // After the session is made, so that a suspension in between cannot miss it.
    const suspension = await explainSuspension(visit, response.user.id);
    if (suspension) {
      await endAllSessions(visit.db, response.user.id);
      return { message: suspension };
    }
    // Before the cookie changes, so that a guest whose move fails is still that guest and can try again.
    await claim(visit, response.user.id);
    for (const line of headers.getSetCookie()) visit.cookies.add(line);
    return null;
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500)
      return { field: 'password', message: 'Invalid email or password. Please check both and try again.' };
    throw error;
  }
}

/** For a caller that has already proved who this is. */
export async function openSession(visit: Visit, userId: string): Promise<void> {
  const { headers } = await visit.auth.api.openSession({ body: { userId }, returnHeaders: true });
  for (const line of headers.getSetCookie()) visit.cookies.add(line);
}

export async function endSession(visit: Visit): Promise<void> {
  dropToken(visit);
  const { headers } = await visit.auth.api.signOut({ headers: visit.headers, returnHeaders: true });
  if (visit.account) await announceSignOut(visit.db, visit.account.id);
  for (const line of headers.getSetCookie()) visit.cookies.add(line);
}

export async function endAllSessions(db: Database, accountId: string): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', accountId).execute();
  await announceSignOut(db, accountId);
}
