import { setImmediate as nextTurn } from 'node:timers/promises';
import { t } from '@lingui/core/macro';
import { sql, type SelectQueryBuilder } from 'kysely';
import { href } from 'react-router';
import { z } from 'zod';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { hasChangedSince } from '~/features/memorials/queries/memorial-facts.server';
import { day, minute, timestamp } from '~/lib/dates/time';
import { inLanguage } from '~/lib/language/in-language.server';
import { earliestTime, pullBackFutureTimes } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import { issueToken } from '~/platform/database/link-tokens.server';
import type { Tables } from '~/platform/database/tables';
import { defineJob, enqueue } from '~/platform/jobs/job.server';
import { isUnknownRecipient } from '~/platform/mail/is-unknown-recipient.server';
import { mailLanguage, wordMail } from '~/platform/mail/word-mail.server';
import { recordAttempt, type RateLimit } from '~/platform/rate-limit.server';
import { isInboxPaused } from '../pause-emails.server';
import { checkFollowerAccess, phaseForFollower, type FollowerRow } from './follower-access.server';
import { composeAnswer, composeWeeklyNews, type Period } from './follower-news.server';
import { unconfirmedLifetime } from './request-to-follow.server';

/** So that no one can flood a follower by replying again and again. */
const repliesToOneFollower: RateLimit = { name: 'follower-reply', allowed: 10, within: day };

/** Leaves the owners time to undo an approval before it is quoted. */
const settlingTime = 10 * minute;
const quietPeriod = 7 * day;

/** Access is checked and the email is written at each attempt, so a late one holds nothing that has since been hidden. */
export const mailFollowerJob = defineJob({
  kind: 'mail-follower',
  payload: z.object({
    followerId: z.string(),
    about: z.union([z.object({ answerId: z.string() }), z.object({ since: z.string(), until: z.string() })]),
  }),
  async run({ db, config, mailer, baseUrl }, { followerId, about }, jobId) {
    const follower = await confirmedFollowers(db).selectAll().where('id', '=', followerId).executeTakeFirst();
    const grant = follower && (await checkFollowerAccess(db, follower));
    if (!grant || (await isInboxPaused(db, follower.email))) return;
    const page = baseUrl + href('/memorial/:id', { id: follower.url });
    const language = mailLanguage(config, follower.language);
    const content = await inLanguage(language, () =>
      'answerId' in about
        ? composeAnswer(db, grant, follower, about.answerId, page)
        : composeWeeklyNews(db, grant, follower, about, page),
    );
    if (!content) return;

    const phase = phaseForFollower(follower, grant);
    if (phase !== follower.phase)
      await db.updateTable('followers').set({ phase }).where('id', '=', followerId).execute();
    const token = await issueToken(db, 'follower_links', { follower_id: followerId });
    const mail = await wordMail(language, () => ({
      ...content,
      to: follower.email,
      theme: grant.memorial.theme,
      hasCandle: phase === 'memorial',
      unsubscribe: {
        reason: t`You asked to hear when there is more of ${{ petName: grant.memorial.name }}.`,
        url: baseUrl + href('/follow/:token/stop', { token }),
      },
    }));
    try {
      await mailer.deliver(mail, jobId);
    } catch (error) {
      if (!isUnknownRecipient(error)) throw error;
      await db.deleteFrom('followers').where('id', '=', followerId).execute();
    }
  },
});

/** Tells of a reply to those of `writers` who follow the page, or of the owners' thanks to everyone who does. */
export async function tellFollowersOfAnswer(
  transaction: Database,
  { id: memorialId }: LockedMemorial,
  answerId: string,
  writers: string[] | 'everyone',
): Promise<void> {
  if (writers.length === 0) return;
  let followers = confirmedFollowers(transaction).select('id').where('memorial_id', '=', memorialId);
  if (writers !== 'everyone') followers = followers.where('writer', 'in', writers);
  for (const { id } of await followers.execute()) {
    if (writers !== 'everyone' && (await recordAttempt(transaction, repliesToOneFollower, id))) continue;
    await enqueue(transaction, mailFollowerJob, { followerId: id, about: { answerId } });
  }
}

/** Queues the weekly email of each follower whose page has changed, and erases addresses that were never confirmed. */
export const checkFollowersJob = defineJob({
  kind: 'check-followers',
  payload: z.null(),
  repeatEvery: 5 * minute,
  async run({ db }) {
    await pullBackFutureTimes(db, 'followers', 'heard_until');
    await pullBackFutureTimes(db, 'followers', 'quiet_until', quietPeriod);
    await pullBackFutureTimes(db, 'followers', 'expires_at', unconfirmedLifetime);
    await db
      .deleteFrom('followers')
      .where('expires_at', '<', await earliestTime(db))
      .execute();
    const until = timestamp(-settlingTime);
    const due = await confirmedFollowers(db)
      .selectAll()
      .where('quiet_until', '<=', timestamp())
      .where('heard_until', '<', until)
      .where(hasChangedSince(db, sql.ref('followers.memorial_id'), sql.ref('followers.heard_until')))
      .execute();
    for (const follower of due) {
      await queueWeeklyNews(db, follower, { since: follower.heard_until, until });
      await nextTurn();
    }
  },
});

/** The week is claimed in the transaction that queues the email, so a second process cannot send another. */
async function queueWeeklyNews(db: Database, follower: FollowerRow, period: Period): Promise<void> {
  const grant = await checkFollowerAccess(db, follower);
  const hasNews = grant && (await composeWeeklyNews(db, grant, follower, period, ''));
  await db.transaction().execute(async (transaction) => {
    const claimed = await transaction
      .updateTable('followers')
      .set({ heard_until: period.until, ...(hasNews && { quiet_until: timestamp(quietPeriod) }) })
      .where((eb) => eb.and({ id: follower.id, heard_until: period.since }))
      .returning('id')
      .executeTakeFirst();
    if (claimed && hasNews)
      await enqueue(transaction, mailFollowerJob, { followerId: follower.id, about: period });
  });
}

function confirmedFollowers(db: Database): SelectQueryBuilder<Tables, 'followers', object> {
  return db.selectFrom('followers').where('expires_at', 'is', null);
}
