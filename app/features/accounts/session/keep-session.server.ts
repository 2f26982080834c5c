import { APIError, isAPIError } from 'better-auth/api';
import { earliestTime } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';

// Better Auth deletes a session and its cookie as soon as it reads it as expired, so a clock that was ahead
// for a moment would sign people out for good.

const code = 'SESSION_KEPT';

/** A hook for before a session is deleted. It throws, since that is what keeps the cookie too. */
export function keepSessionIfClockJumped(
  db: Database,
): (session: { expiresAt: Date }, request: { path?: string } | null) => Promise<void> {
  return async ({ expiresAt }, request) => {
    if (request?.path === '/get-session' && expiresAt.toISOString() > (await earliestTime(db)))
      throw new APIError('UNAUTHORIZED', { code });
  };
}

/** The viewer counts as signed out until the clock is right. */
export function nullIfSessionKept(error: unknown): null {
  if (isAPIError(error) && error.body?.code === code) return null;
  throw error;
}
