import { setImmediate as nextTurn } from 'node:timers/promises';
import { t } from '@lingui/core/macro';
import { sql } from 'kysely';
import { z } from 'zod';
import { accountLanguage } from '~/features/accounts/email/account-language.server';
import { authorizeManaged } from '~/features/memorials/access/authorize.server';
import { hasBirthOrDeathOn } from '~/features/memorials/queries/memorial-facts.server';
import {
  datesObservedOn,
  occasions,
  remembrancesOn,
  type Occasion,
} from '~/features/memorials/remembrance-days';
import { minute } from '~/lib/dates/time';
import { inLanguage } from '~/lib/language/in-language.server';
import { latestTime } from '~/platform/clock/steady-time.server';
import { defineJob } from '~/platform/jobs/job.server';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { notificationEmailFor } from '../pause-emails.server';
import { newUnsubscribePath } from '../subscription.server';
import { reminderMail } from './reminder-mail.server';

const morningHour = 9;

interface DueReminder extends Record<Occasion, number> {
  user_id: string;
  memorial_id: string;
}

export const sendRemindersJob = defineJob({
  kind: 'send-reminders',
  payload: z.null(),
  repeatEvery: 5 * minute,
  async run(platform) {
    const zones = await platform.db.selectFrom('reminders').select('time_zone').distinct().execute();
    for (const { time_zone } of zones) {
      await pullBackFutureMarks(platform, time_zone);
      const { day, hour } = localTimeIn(time_zone);
      if (hour < morningHour) continue;
      for (const due of await listDueReminders(platform, time_zone, day)) {
        await sendReminder(platform, due, day);
        await nextTurn();
      }
    }
  },
});

/** A reminder that was sent by a clock that was ahead must not hold back those before that date. */
async function pullBackFutureMarks({ db }: Platform, timeZone: string): Promise<void> {
  const { day } = localTimeIn(timeZone, new Date(await latestTime(db)));
  // Someone who has changed their time zone can have been sent tomorrow's.
  const dayAfterTomorrow = new Date(Date.parse(day) + 48 * 60 * minute).toISOString().slice(0, 10);
  await db
    .updateTable('reminders')
    .set({ sent_on: day })
    .where('time_zone', '=', timeZone)
    .where('sent_on', '>=', dayAfterTomorrow)
    .execute();
}

function localTimeIn(timeZone: string, time = new Date()): { day: string; hour: number } {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hourCycle: 'h23',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
  });
  const parts = new Map(format.formatToParts(time).map(({ type, value }) => [type, value]));
  return {
    day: [parts.get('year'), parts.get('month'), parts.get('day')].join('-'),
    hour: Number(parts.get('hour')),
  };
}

function listDueReminders({ db }: Platform, timeZone: string, day: string): Promise<DueReminder[]> {
  const dates = datesObservedOn(day);
  return db
    .selectFrom('reminders')
    .select(['user_id', 'memorial_id', 'birthday', 'anniversary'])
    .where('time_zone', '=', timeZone)
    .where('sent_on', '<', day)
    .where(hasBirthOrDeathOn(db, sql.ref('reminders.memorial_id'), dates))
    .execute();
}

/**
 * `sent_on` is set in the transaction that queues the email, so neither a restart nor a second process can
 * send it twice.
 */
async function sendReminder(platform: Platform, due: DueReminder, day: string): Promise<void> {
  const { db, baseUrl } = platform;
  const to = await notificationEmailFor(platform, due.user_id);
  const grant = (await authorizeManaged(db, due.user_id)).find(
    ({ memorial }) => memorial.id === due.memorial_id,
  );
  // A row is kept when a goodbye is undone, and waits for the page to be a memorial again.
  if (!to || grant?.memorial.phase !== 'memorial') return;
  const language = await accountLanguage(platform, due.user_id);
  const lines = inLanguage(language, () =>
    remembrancesOn(
      grant.memorial,
      day,
      occasions.filter((occasion) => due[occasion]),
    ),
  );
  if (lines.length === 0) return;
  const mail = await inLanguage(language, () => reminderMail(platform, grant, { lines, day }));

  await db.transaction().execute(async (transaction) => {
    const claimed = await transaction
      .updateTable('reminders')
      .set({ sent_on: day })
      .where((eb) => eb.and({ user_id: due.user_id, memorial_id: due.memorial_id }))
      .where('sent_on', '<', day)
      .returning('sent_on')
      .executeTakeFirst();
    if (!claimed) return;

    const url = `${baseUrl}${await newUnsubscribePath(transaction, due.user_id)}/remembrance`;
    await sendMail(transaction, language, () => ({
      ...mail,
      to,
      unsubscribe: { reason: t`You asked for an email on remembrance days.`, url },
    }));
  });
}
