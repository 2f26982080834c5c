import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import { hour, timestamp } from '~/lib/dates/time';
import { currentLanguage } from '~/lib/language/current-language';
import type { Database } from '~/platform/database/database.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import type { FormError } from '../forms/form-error';
import { rateLimitError } from '../forms/form-error-response.server';
import { signUpClosed } from '../notices';
import type { RequestContext } from '../session/request-context.server';
import { openSession } from '../session/session.server';
import { issueRecoveryLink } from './recovery-links.server';
import { explainGuestSuspension } from './resume-guest.server';

const newGuests: RateLimit = { name: 'guest', allowed: 60, within: hour };

/** Creates a guest and signs them in, for the rest of this request too. Does nothing if someone is already signed in. */
export async function startGuest(ctx: RequestContext): Promise<FormError | null> {
  if (ctx.account) return null;
  const refusal = await refuseNewGuest(ctx);
  if (refusal) return refusal;
  const id = randomUUID();
  await insertGuest(ctx.db, id);
  await signInNewGuest(ctx, id);
  return null;
}

/** Counts the attempt. A family that is given a page is let in while sign-up is closed. */
export async function refuseNewGuest(
  ctx: RequestContext,
  { evenIfClosed = false } = {},
): Promise<FormError | null> {
  // A new guest would replace this browser's only way back to the suspended one.
  const suspension = await explainGuestSuspension(ctx);
  if (suspension) return { message: suspension, forbidden: true };
  if (ctx.config.SIGN_UP === 'closed' && !evenIfClosed) return { message: signUpClosed(), forbidden: true };
  const rateLimited = await recordAttempt(ctx.db, newGuests, ctx.clientIp);
  return rateLimited && rateLimitError(t`Many people have just started from your network.`, rateLimited);
}

export async function insertGuest(db: Database, id: string): Promise<void> {
  await db
    .insertInto('users')
    .values({
      id,
      // The column needs a value. With no @ in it, no form accepts it and no mail can be sent to it.
      email: `guest:${id}`,
      name: '',
      email_verified: 0,
      is_guest: 1,
      language: currentLanguage(),
      created_at: timestamp(),
      updated_at: timestamp(),
    })
    .execute();
}

export async function signInNewGuest(ctx: RequestContext, id: string): Promise<void> {
  await issueRecoveryLink(ctx, id);
  await openSession(ctx, id);
  ctx.account = { id, name: '', email: '', isGuest: true, emailConfirmed: false };
}
