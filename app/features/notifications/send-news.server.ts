import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { managedMemories } from '~/features/memorials/queries/visible-memories.server';
import { day, minute, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { defineJob } from '~/platform/jobs/job.server';
import { isUnknownRecipient } from '~/platform/mail/is-unknown-recipient.server';
import type { Platform } from '~/platform/platform.server';
import { newsMail, type News } from './new-memories-mail.server';
import { notificationEmailFor } from './pause-emails.server';
import { newUnsubscribePath, wantsNews } from './subscription.server';

/** Memories come in bursts when a link is shared. Waiting this long lets one email cover the burst. */
const batchDelay = 10 * minute;
const retryDelay = 15 * minute;

/**
 * The email is composed and sent directly, not put in the mail queue. After a mail server outage, a queue
 * would deliver several days' emails at once, quoting memories that had been hidden in the meantime.
 */
export const sendNewsJob = defineJob({
  kind: 'send-memory-news',
  payload: z.null(),
  repeatEvery: minute,
  async run(platform) {
    const due = await platform.db
      .selectFrom('memory_news')
      .leftJoin('notification_settings as settings', 'settings.user_id', 'memory_news.user_id')
      .select('memory_news.user_id')
      .distinct()
      .where('created_at', '<=', timestamp(-batchDelay))
      .where((eb) => eb('quiet_until', 'is', null).or('quiet_until', '<=', timestamp()))
      .execute();
    for (const { user_id } of due) await sendNews(platform, user_id);
  },
});

async function sendNews(platform: Platform, userId: string): Promise<void> {
  const { db, mailer, baseUrl, log } = platform;
  const queued = await db
    .selectFrom('memory_news')
    .select('memory_id')
    .where('user_id', '=', userId)
    .limit(5000)
    .execute();
  const memoryIds = queued.map((row) => row.memory_id);
  if (memoryIds.length === 0) return;

  const to = (await wantsNews(platform, userId)) ? await notificationEmailFor(platform, userId) : null;
  const news = to ? await readNews(db, userId, memoryIds) : [];
  if (to && news.length > 0) {
    if (!(await claimDailyEmail(db, userId))) return;
    const mail = newsMail({ to, news, baseUrl, unsubscribePath: await newUnsubscribePath(db, userId) });
    try {
      await mailer.deliver(mail, randomUUID());
    } catch (error) {
      log.warn({ err: error }, 'An email about new memories could not be sent');
      if (!isUnknownRecipient(error)) {
        if (isSurelyUnsent(error)) await retrySoon(db, userId);
        return;
      }
    }
  }
  await db
    .deleteFrom('memory_news')
    .where('user_id', '=', userId)
    .where('memory_id', 'in', memoryIds)
    .execute();
}

async function readNews(db: Database, userId: string, memoryIds: string[]): Promise<News[]> {
  const rows = await managedMemories(db, userId)
    .select([
      'memorials.id',
      'memorials.name as petName',
      'memories.name',
      'memories.text',
      'memories.status',
      'memories.offering',
    ])
    .where('memories.id', 'in', memoryIds)
    .where('memories.status', '<>', 'hidden')
    .orderBy('memories.created_at')
    .execute();
  const byMemorial = new Map<string, News>();
  for (const { id, petName, name, text, status, offering } of rows) {
    const news = byMemorial.get(id) ?? { memorialId: id, petName, approved: [], waiting: [] };
    if (status === 'approved') news.approved.push({ name, text, offering });
    else news.waiting.push({ offering });
    byMemorial.set(id, news);
  }
  return [...byMemorial.values()];
}

/**
 * Claims the user's one email for the next 24 hours. It is claimed before sending, so that a crash or a
 * second process can delay an email but never repeat one.
 */
async function claimDailyEmail(db: Database, userId: string): Promise<boolean> {
  const quiet = { quiet_until: timestamp(day) };
  const claimed = await db
    .insertInto('notification_settings')
    .values({ user_id: userId, ...quiet })
    .onConflict((conflict) =>
      conflict
        .column('user_id')
        .doUpdateSet(quiet)
        .where('notification_settings.quiet_until', '<=', timestamp()),
    )
    .returning('user_id')
    .executeTakeFirst();
  return claimed !== undefined;
}

/** A connection that broke halfway may have delivered the email, so that case is not retried for a day. */
function isSurelyUnsent(error: unknown): boolean {
  const { responseCode, syscall, code } = error as { responseCode?: number; syscall?: string; code?: string };
  return responseCode !== undefined || syscall === 'connect' || code === 'EDNS';
}

async function retrySoon(db: Database, userId: string): Promise<void> {
  await db
    .updateTable('notification_settings')
    .set({ quiet_until: timestamp(retryDelay) })
    .where('user_id', '=', userId)
    .execute();
}
