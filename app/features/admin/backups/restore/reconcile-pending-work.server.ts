import { restoreDays } from '~/features/memorials/restore-period';
import { mailFollowerJob } from '~/features/notifications/followers/mail-followers.server';
import { day, hour, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { sendMailJob } from '~/platform/mail/send-mail.server';

const graceDays = 7;

/**
 * Adjusts the mail and deletions that were pending in a restored backup. The site may have kept running after
 * the backup was taken, so they cannot simply be carried out now.
 */
export async function reconcilePendingWork(db: Database, takenAt: string): Promise<void> {
  // Restoring a fresh backup means a move to another server, so its queued mail is kept. Mail in an older
  // backup has already been sent, or is out of date.
  if (takenAt < timestamp(-hour)) {
    await db.deleteFrom('jobs').where('kind', 'in', [sendMailJob.kind, mailFollowerJob.kind]).execute();
    await db.updateTable('followers').set({ heard_until: timestamp() }).execute();
    await db.deleteFrom('media_news').execute();
    await db.deleteFrom('memory_news').execute();
  }
  // An owner may have restored a deleted memorial since the backup, and needs time to do so again.
  const earliest = timestamp((graceDays - restoreDays) * day);
  await db
    .updateTable('memorials')
    .set({ deleted_at: earliest })
    .where('deleted_at', '<', earliest)
    .execute();
}
