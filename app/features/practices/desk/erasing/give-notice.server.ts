import { plural, t } from '@lingui/core/macro';
import { href } from 'react-router';
import { accountLanguage } from '~/features/accounts/email/account-language.server';
import { confirmedEmailOf } from '~/features/accounts/email/confirmed-email.server';
import { day } from '~/lib/dates/time';
import { earliestTime, latestTime } from '~/platform/clock/steady-time.server';
import type { Database } from '~/platform/database/database.server';
import type { Mail } from '~/platform/mail/mail';
import { sendMail } from '~/platform/mail/send-mail.server';
import type { Platform } from '~/platform/platform.server';
import { allCards, type Cards } from '../desk-cards.server';
import { earliestNoticeDays, noticeDays } from './erasing-times';

/** The cards that wait at a practice, unless it is suspended or has staff who cannot reach the desk to keep them. */
export function erasableCards(db: Database): Cards {
  const staffed = db.selectFrom('practice_staff').select('practice_id');
  const practices = db
    .selectFrom('practices')
    .select('id')
    .where('suspended_at', 'is', null)
    .where((eb) => eb('awaits_approval', '=', 0).or('id', 'not in', staffed));
  return allCards(db).where('accepted_at', 'is', null).where('giver_id', 'in', practices);
}

export async function giveNoticeOfErasing(platform: Platform): Promise<void> {
  const { db } = platform;
  const horizon = await earliestTime(db, earliestNoticeDays * day);
  const expiring = (on: Database): Cards => erasableCards(on).where('expires_at', '<=', horizon);

  // A notice lapses when its card is kept longer, and while the desk that shows it is closed.
  await db
    .updateTable('practice_cards')
    .set({ notified_at: null })
    .where('notified_at', 'is not', null)
    .where('handover_id', 'not in', expiring(db).select('id'))
    .execute();

  const practices = await erasableCards(db)
    .select('giver_id')
    .distinct()
    .where('notified_at', 'is', null)
    .where('expires_at', '<=', await earliestTime(db, noticeDays * day))
    .execute();
  for (const { giver_id } of practices)
    await db.transaction().execute(async (transaction) => {
      const { numUpdatedRows } = await transaction
        .updateTable('practice_cards')
        .set({ notified_at: await latestTime(transaction) })
        .where('notified_at', 'is', null)
        .where('handover_id', 'in', expiring(transaction).select('id').where('giver_id', '=', giver_id))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0)
        await mailStaff({ ...platform, db: transaction }, giver_id, Number(numUpdatedRows));
    });
}

async function mailStaff(platform: Platform, practiceId: string, count: number): Promise<void> {
  const { db, baseUrl } = platform;
  const staff = await db
    .selectFrom('practice_staff')
    .select('user_id')
    .where('practice_id', '=', practiceId)
    .execute();
  for (const { user_id } of staff) {
    const to = await confirmedEmailOf(platform, user_id);
    if (to)
      await sendMail(db, await accountLanguage(platform, user_id), () =>
        noticeMail(to, count, `${baseUrl}${href('/practice')}?show=expiring`),
      );
  }
}

/** It names no pet, since mail is kept in places that the practice does not control. */
function noticeMail(to: string, count: number, url: string): Mail {
  return {
    to,
    subject: plural(count, {
      one: 'A page at your desk will be erased',
      other: '# pages at your desk will be erased',
    }),
    body: [
      plural(count, {
        one: `A page that your practice prepared has waited almost a year for its family. It will be erased, with its photo, no sooner than ${plural(noticeDays, { other: '# days' })} from now.`,
        other: `# pages that your practice prepared have waited almost a year for their families. They will be erased, with their photos, no sooner than ${plural(noticeDays, { other: '# days' })} from now.`,
      }),
      t`You do not need to do anything. If a family may still want their page, you can keep it for another year, and its printed card will keep working.`,
      { button: t`Open the desk`, url },
    ],
  };
}
