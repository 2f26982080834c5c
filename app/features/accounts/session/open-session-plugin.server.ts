import { APIError, createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { z } from 'zod';

/** Signs in a user whom our own code has authenticated. Better Auth's anonymous plugin cannot sign one guest in twice. */
export const openSessionPlugin = {
  id: 'open-session',
  endpoints: {
    openSession: createAuthEndpoint(
      '/open-session',
      { method: 'POST', body: z.object({ userId: z.string() }), metadata: { SERVER_ONLY: true } },
      async (call) => {
        const { internalAdapter } = call.context;
        const user = await internalAdapter.findUserById(call.body.userId);
        if (!user) throw new APIError('NOT_FOUND');
        await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
        return null;
      },
    ),
  },
};
