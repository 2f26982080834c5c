import { sql } from 'kysely';
import { z } from 'zod';
import { emailLinkLifetime } from '~/features/accounts/email/email-links.server';
import { resetLinkLifetime } from '~/features/accounts/passwords/reset-links.server';
import { clearExpiredPasses } from '~/features/memorials/access/passes.server';
import { clearOldFingerprints } from '~/features/practices/import/fingerprints.server';
import { staffLinkLifetime } from '~/features/practices/staff/staff-links.server';
import { day, hour } from '~/lib/dates/time';
import { ageCutoff, pullBackFutureTimes } from '~/platform/clock/steady-time.server';
import { deleteInBatches } from '~/platform/database/delete-in-batches.server';
import { defineJob } from '~/platform/jobs/job.server';
import { operatorLinkLifetime } from './operators/operator-links.server';

// How long after it expires a link is still recognized, so that its page can say that it has.
const linksKeptFor = 30 * day;
const invitationsKeptFor = 365 * day;

export const clearExpiredJob = defineJob({
  kind: 'clear-expired',
  payload: z.null(),
  repeatEvery: hour,
  async run({ db }, _payload, _id, stopping) {
    // A link that was made while the clock was ahead would otherwise work for that much longer.
    await pullBackFutureTimes(db, 'verifications', 'expires_at', resetLinkLifetime);
    await pullBackFutureTimes(db, 'email_links', 'expires_at', emailLinkLifetime);
    await pullBackFutureTimes(db, 'operator_links', 'expires_at', operatorLinkLifetime);
    await pullBackFutureTimes(db, 'practice_invitations', 'expires_at', staffLinkLifetime);

    const session = sql<boolean>`expires_at < ${await ageCutoff(db, day)}`;
    const link = sql<boolean>`expires_at < ${await ageCutoff(db, linksKeptFor)}`;
    const invitation = sql<boolean>`ended_at is null and expires_at < ${await ageCutoff(db, invitationsKeptFor)}`;
    await deleteInBatches(db, 'sessions', ['id'], session, stopping);
    await deleteInBatches(db, 'verifications', ['id'], link, stopping);
    await deleteInBatches(db, 'email_links', ['token_hash'], link, stopping);
    await deleteInBatches(db, 'operator_links', ['token_hash'], link, stopping);
    await deleteInBatches(db, 'practice_invitations', ['id'], link, stopping);
    await deleteInBatches(db, 'invitations', ['id'], invitation, stopping);
    await clearExpiredPasses(db, stopping);
    await clearOldFingerprints(db, stopping);
  },
});
