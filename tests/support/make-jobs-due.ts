import { timestamp } from '~/lib/dates/time';

/** Skips whatever jobs of this kind are waiting for: a delay, a backoff or a dead process's lease. */
export async function makeJobsDue(db, kind) {
  await db.updateTable('jobs').set({ run_at: timestamp() }).where('kind', '=', kind).execute();
}
