import { randomUUID } from 'node:crypto';
import { betterAuth, type Auth as BetterAuth, type BetterAuthOptions } from 'better-auth';
import { day, second } from '~/lib/dates/time';
import type { Platform } from '~/platform/platform.server';
import { keepSessionIfClockJumped } from './keep-session.server';
import { openSessionPlugin } from './open-session-plugin.server';

type Options = Omit<BetterAuthOptions, 'plugins'> & { plugins: [typeof openSessionPlugin] };
export type Auth = BetterAuth<Options>;

const times = { createdAt: 'created_at', updatedAt: 'updated_at' };

/** Better Auth's own routes are not mounted. Our operations call its API and do their own rate limiting. */
export function createAuth(platform: Platform): Auth {
  const options: Options = {
    plugins: [openSessionPlugin],
    baseURL: platform.baseUrl,
    secret: platform.secret,
    telemetry: { enabled: false },
    logger: { disabled: true },
    // With `type: 'sqlite'` it writes times as text and flags as numbers, as we do on both databases.
    database: { db: platform.db, type: 'sqlite' },
    advanced: {
      cookiePrefix: 'pawlight',
      ipAddress: { disableIpTracking: true },
      database: { generateId: () => randomUUID(), validateSchema: false },
    },
    user: {
      modelName: 'users',
      fields: { ...times, emailVerified: 'email_verified' },
      additionalFields: {
        isGuest: { type: 'boolean', fieldName: 'is_guest', input: false },
        language: { type: 'string', required: false, input: false },
      },
    },
    session: {
      modelName: 'sessions',
      expiresIn: (365 * day) / second,
      fields: {
        ...times,
        userId: 'user_id',
        expiresAt: 'expires_at',
        ipAddress: 'ip_address',
        userAgent: 'user_agent',
      },
    },
    databaseHooks: { session: { delete: { before: keepSessionIfClockJumped(platform.db) } } },
    account: {
      modelName: 'credentials',
      fields: { ...times, userId: 'user_id', accountId: 'account_id', providerId: 'provider_id' },
    },
    verification: {
      modelName: 'verifications',
      storeIdentifier: 'hashed',
      fields: { ...times, expiresAt: 'expires_at' },
    },
  };
  return betterAuth(options);
}
