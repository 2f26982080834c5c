import { authorizeOwnersJob, type Grant } from '~/features/memorials/access/authorize.server';
import { second } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { FilmContent } from '../film-content';
import { shownContent } from './ready-video.server';

export interface WantedVideo {
  id: string;
  grant: Grant<'edit'>;
  content: FilmContent;
}

/** Null once its owner has stopped it, its memorial has gone, or something in it has been withdrawn. */
export async function findWantedVideo(db: Database, id: string): Promise<WantedVideo | null> {
  const row = await db
    .selectFrom('film_videos')
    .select(['memorial_id', 'content'])
    .where((eb) => eb.and({ id, state: 'making' }))
    .executeTakeFirst();
  const grant = row && (await authorizeOwnersJob(db, row.memorial_id));
  const content = grant && (await shownContent(db, grant, row));
  return content ? { id, grant, content } : null;
}

/** Aborts `work` when the video is no longer wanted, or when `stopping` is. It asks the database, since any process may make the change. */
export async function whileWanted<Result>(
  db: Database,
  id: string,
  stopping: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  stopping.throwIfAborted();
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  stopping.addEventListener('abort', stop);
  const timer = setInterval(() => {
    findWantedVideo(db, id).then(
      (wanted) => wanted ?? stop(),
      // An outage is no reason to lose the work.
      () => undefined,
    );
  }, second);
  try {
    return await work(interrupt.signal);
  } finally {
    clearInterval(timer);
    stopping.removeEventListener('abort', stop);
  }
}
