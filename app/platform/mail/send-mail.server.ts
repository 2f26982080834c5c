import { z } from 'zod';
import type { Delivery } from '~/lib/delivery';
import type { Language } from '~/lib/language/languages';
import type { Database } from '../database/database.server';
import { defineJob, enqueue, PermanentJobError } from '../jobs/job.server';
import { isUnknownRecipient } from './is-unknown-recipient.server';
import { plainMailSchema, wordedMailSchema } from './mail';
import { wordMail, type ComposeMail } from './word-mail.server';

/**
 * Words a mail in its reader's language, and queues it. Give a `topic` if a screen will say what became of it. Only
 * the latest mail on a topic is followed.
 */
export async function sendMail(
  db: Database,
  language: Language,
  compose: ComposeMail,
  topic?: string,
): Promise<void> {
  const mail = await wordMail(language, compose);
  const state = { job_id: await enqueue(db, sendMailJob, mail), refused: 0 } as const;
  if (!topic) return;
  await db
    .insertInto('unsent_mail')
    .values({ topic, ...state })
    .onConflict((conflict) => conflict.column('topic').doUpdateSet(state))
    .execute();
}

export async function readDeliveries(db: Database, topics: string[]): Promise<(topic: string) => Delivery> {
  const rows =
    topics.length > 0
      ? await db
          .selectFrom('unsent_mail')
          .leftJoin('jobs', (join) => join.onRef('jobs.id', '=', 'job_id').on('failed_at', 'is', null))
          .select(['topic', 'refused', 'jobs.id as liveJob'])
          .where('topic', 'in', topics)
          .execute()
      : [];
  return (topic) => {
    const unsent = rows.find((row) => row.topic === topic);
    if (!unsent) return 'sent';
    return unsent.refused || !unsent.liveJob ? 'refused' : 'sending';
  };
}

export async function wasMailRefused(db: Database, topic: string): Promise<boolean> {
  return (await readDeliveries(db, [topic]))(topic) === 'refused';
}

export async function forgetDelivery(db: Database, topic: string): Promise<void> {
  await db.deleteFrom('unsent_mail').where('topic', '=', topic).execute();
}

export const sendMailJob = defineJob({
  kind: 'send-mail',
  payload: z.union([wordedMailSchema, plainMailSchema]),
  async run({ db, mailer }, mail, jobId) {
    try {
      await mailer.deliver(mail, jobId);
    } catch (error) {
      if (!isUnknownRecipient(error)) throw error;
      await db.updateTable('unsent_mail').set({ refused: 1 }).where('job_id', '=', jobId).execute();
      throw new PermanentJobError(String(error));
    }
    await db.deleteFrom('unsent_mail').where('job_id', '=', jobId).execute();
  },
});
