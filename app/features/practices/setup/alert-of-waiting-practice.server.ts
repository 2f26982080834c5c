/* eslint-disable lingui/no-unlocalized-strings -- Only operators read this mail. */
import { z } from 'zod';
import { mailOperators } from '~/features/moderation/reports/alert-operators.server';
import { hour, second } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { defineJob, enqueue } from '~/platform/jobs/job.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';

const alerts: RateLimit = { name: 'practice-alert', allowed: 1, within: 6 * hour };

/** Has the operators mailed at once or, if they were in the last six hours, when those have passed. */
export async function alertOfWaitingPractice(db: Database): Promise<void> {
  const tooSoon = await recordAttempt(db, alerts, 'site');
  const delay = (tooSoon?.retryAfterSeconds ?? 0) * second;
  await enqueue(db, practiceAlertJob, { isCounted: !tooSoon }, { delay });
}

/** Of the delayed ones, the first to run mails, and the limit stops the rest. */
export const practiceAlertJob = defineJob({
  kind: 'alert-of-waiting-practice',
  payload: z.object({ isCounted: z.boolean() }),
  erasesNothing: true,
  async run(platform, { isCounted }) {
    await platform.db.transaction().execute(async (db) => {
      const waiting = await db
        .selectFrom('practices')
        .select('id')
        .where('verified_at', 'is', null)
        .where('suspended_at', 'is', null)
        .limit(1)
        .executeTakeFirst();
      if (!waiting || (!isCounted && (await recordAttempt(db, alerts, 'site')))) return;
      await mailOperators(
        { ...platform, db },
        {
          subject: 'A practice is waiting',
          text: 'A practice has been set up, or has changed its name or logo, and has not been approved.',
          button: 'See the practices',
          path: '/admin/practices',
        },
      );
    });
  },
});
