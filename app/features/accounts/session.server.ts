import { isAPIError } from 'better-auth/api';
import type { Visit } from './visit.server';

/** Returns false when the email and password do not belong together. Counts no attempts: `logIn` does. */
export async function startSession(visit: Visit, email: string, password: string): Promise<boolean> {
  try {
    const { headers } = await visit.auth.api.signInEmail({ body: { email, password }, returnHeaders: true });
    for (const line of headers.getSetCookie()) visit.cookies.add(line);
    return true;
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500) return false;
    throw error;
  }
}

/** For a caller that has already proved who this is. */
export async function openSession(visit: Visit, userId: string): Promise<void> {
  const { headers } = await visit.auth.api.openSession({ body: { userId }, returnHeaders: true });
  for (const line of headers.getSetCookie()) visit.cookies.add(line);
}

export async function endSession(visit: Visit): Promise<void> {
  const { headers } = await visit.auth.api.signOut({ headers: visit.headers, returnHeaders: true });
  for (const line of headers.getSetCookie()) visit.cookies.add(line);
}
