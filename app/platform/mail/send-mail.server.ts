import type { Database } from '../database/database.server';
import { defineJob, enqueue, PermanentJobError } from '../jobs/job.server';
import { mailSchema, type Mail } from './mailer.server';

/** Queues plain-text mail. Put each link on a line of its own. */
export async function sendMail(db: Database, mail: Mail): Promise<void> {
  await enqueue(db, sendMailJob, mail);
}

export const sendMailJob = defineJob({
  kind: 'send-mail',
  payload: mailSchema,
  async run({ mailer }, mail, jobId) {
    try {
      await mailer.deliver(mail, jobId);
    } catch (error) {
      throw isUnknownRecipient(error) ? new PermanentJobError(String(error)) : error;
    }
  },
});

/**
 * Only this error is permanent. Others, such as a wrong SMTP password, are retried while the operator fixes
 * them.
 */
export function isUnknownRecipient(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}
