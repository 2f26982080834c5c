import { z } from 'zod';
import { loginPath } from '~/features/accounts/require-account.server';
import { hour, second } from '~/lib/dates/time';
import { enqueue, defineJob } from '~/platform/jobs/job.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';

const alerts: RateLimit = { name: 'report-alert', allowed: 1, within: 6 * hour };

const reportWaiting = {
  subject: 'A report is waiting',
  text: 'A visitor has reported something.',
  button: 'See the open reports',
  path: '/admin',
};

/** Mails the operators at once. If they were mailed in the last six hours, it waits until those have passed. */
export async function alertOperators(platform: Platform): Promise<void> {
  const tooSoon = await recordAttempt(platform.db, alerts, 'site');
  if (!tooSoon) return mailOperators(platform, reportWaiting);
  await enqueue(platform.db, delayedAlertJob, null, { delay: tooSoon.retryAfterSeconds * second });
}

/** Each report queues one. The first to run mails, and the limit stops the rest. */
export const delayedAlertJob = defineJob({
  kind: 'alert-operators',
  payload: z.null(),
  erasesNothing: true,
  async run(platform) {
    await platform.db.transaction().execute(async (db) => {
      const isOpen = await db.selectFrom('reports').select('id').limit(1).executeTakeFirst();
      if (isOpen && !(await recordAttempt(db, alerts, 'site')))
        await mailOperators({ ...platform, db }, reportWaiting);
    });
  },
});

export async function mailOperators(
  { db, baseUrl }: Platform,
  { subject, text, button, path }: Record<'subject' | 'text' | 'button' | 'path', string>,
): Promise<void> {
  const operators = await db
    .selectFrom('operators')
    .innerJoin('users', 'users.id', 'operators.user_id')
    .select('email')
    .execute();
  for (const { email } of operators) {
    await sendMail(db, 'en', () => ({
      to: email,
      subject,
      // The console itself is a 404 to someone who is signed out.
      body: [text, { button, url: baseUrl + loginPath(path) }],
    }));
  }
}
