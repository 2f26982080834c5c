import { restoreDays } from '~/features/erasing/restore-period';
import { day, hour, timestamp } from '~/lib/time';
import type { Database } from '~/platform/database/database.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';

const graceDays = 7;

/** The site may have run on after the backup, so what was pending then is not simply carried out now. */
export async function settleRestoredWork(db: Database, takenAt: string): Promise<void> {
  // Mail in a fresh backup is a move to another server. In an older one it has been sent, or is out of date.
  if (takenAt < timestamp(-hour)) {
    await db.deleteFrom('jobs').where('kind', '=', sendMailJob.kind).execute();
    await db.deleteFrom('memory_news').execute();
  }
  // Its owner may have brought a deleted memorial back since, and needs time to do so again.
  const earliest = timestamp((graceDays - restoreDays) * day);
  await db
    .updateTable('memorials')
    .set({ deleted_at: earliest })
    .where('deleted_at', '<', earliest)
    .execute();
}
