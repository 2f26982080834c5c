import { discardMedia } from '~/features/media/storage/stored-files.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { cancelJob } from '~/platform/jobs/job.server';
import type { FilmFormat } from '../film-format';
import type { VideoProblem } from './video-status';

type VideoState = Tables['film_videos']['state'];

/** Deletes a format's videos that are in these states, with their files and their jobs. */
export async function discardVideos(
  transaction: Database,
  locked: LockedMemorial,
  format: FilmFormat,
  states: VideoState[],
): Promise<void> {
  const rows = await transaction
    .deleteFrom('film_videos')
    .where((eb) => eb.and({ memorial_id: locked.id, format }))
    .where('state', 'in', states)
    .returning(['id', 'state'])
    .execute();
  for (const { id, state } of rows) {
    if (state === 'making') await cancelJob(transaction, id);
    if (state === 'ready') await discardMedia(transaction, locked, [id]);
  }
}

/** Erases a video's file and words, and keeps only the reason. It does nothing if the video has left that state. */
export async function failVideo(
  db: Database,
  { id, state }: { id: string; state: 'making' | 'ready' },
  problem: VideoProblem,
): Promise<void> {
  const find = (within: Database): Promise<{ memorial_id: string; format: FilmFormat } | undefined> =>
    within
      .selectFrom('film_videos')
      .select(['memorial_id', 'format'])
      .where((eb) => eb.and({ id, state }))
      .executeTakeFirst();
  const row = await find(db);
  if (!row) return;
  await db.transaction().execute(async (transaction) => {
    const locked = await lockMemorial(transaction, row.memorial_id);
    if (!locked || !(await find(transaction))) return;
    await discardVideos(transaction, locked, row.format, [state, 'failed']);
    await transaction
      .insertInto('film_videos')
      .values({ ...row, id, state: 'failed', problem })
      .execute();
  });
}

/** Null unless a video is on its way. The queue gives up a job that keeps dying with the server, and its row never hears of that. */
export async function findMaking(
  db: Database,
  memorialId: string,
  format: FilmFormat,
): Promise<{ id: string; percent: number; content: string | null } | null> {
  const row = await db
    .selectFrom('film_videos')
    .innerJoin('jobs', 'jobs.id', 'film_videos.id')
    .select(['film_videos.id', 'percent', 'content'])
    .where((eb) => eb.and({ memorial_id: memorialId, format, state: 'making', failed_at: null }))
    .executeTakeFirst();
  return row ?? null;
}
