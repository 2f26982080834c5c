import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { accountLanguage } from '~/features/accounts/email/account-language.server';
import { day, minute, timestamp } from '~/lib/dates/time';
import { inLanguage } from '~/lib/language/in-language.server';
import { pullBackFutureTimes } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import { defineJob } from '~/platform/jobs/job.server';
import { isUnknownRecipient } from '~/platform/mail/is-unknown-recipient.server';
import { wordMail } from '~/platform/mail/word-mail.server';
import type { Platform } from '~/platform/platform.server';
import { notificationEmailFor } from '../pause-emails.server';
import { newUnsubscribePath, wantsNews } from '../subscription.server';
import { newsMail } from './news-mail.server';
import { clearQueuedNews, readNews, readQueuedNews } from './read-news.server';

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
    const { db } = platform;
    await pullBackFutureTimes(db, 'notification_settings', 'quiet_until', day);
    await pullBackFutureTimes(db, 'memory_news', 'created_at');
    await pullBackFutureTimes(db, 'media_news', 'created_at');
    const queued = db
      .selectFrom('memory_news')
      .select(['user_id', 'created_at'])
      .unionAll(db.selectFrom('media_news').select(['user_id', 'created_at']));
    const due = await db
      .selectFrom(queued.as('news'))
      .leftJoin('notification_settings as settings', 'settings.user_id', 'news.user_id')
      .select('news.user_id')
      .distinct()
      .where('created_at', '<=', timestamp(-batchDelay))
      .where((eb) => eb('quiet_until', 'is', null).or('quiet_until', '<=', timestamp()))
      .execute();
    for (const { user_id } of due) await sendNews(platform, user_id);
  },
});

async function sendNews(platform: Platform, userId: string): Promise<void> {
  const { db, mailer, baseUrl, log } = platform;
  const queued = await readQueuedNews(db, userId);

  const to = (await wantsNews(platform, userId)) ? await notificationEmailFor(platform, userId) : null;
  const language = await accountLanguage(platform, userId);
  const news = to ? await inLanguage(language, () => readNews(db, userId, queued)) : [];
  if (to && news.length > 0) {
    if (!(await claimDailyEmail(db, userId))) return;
    const unsubscribePath = await newUnsubscribePath(db, userId);
    const mail = await wordMail(language, () => newsMail({ to, news, baseUrl, unsubscribePath }));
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
  await clearQueuedNews(db, userId, queued);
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
