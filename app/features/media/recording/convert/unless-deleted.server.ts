import { second } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import { convertibleMedia } from '../../queries/convertible-media.server';

/**
 * Runs `work` with a signal that aborts when the recording or its memorial is deleted, or when `stopping` does.
 * Resolves to false if it was deleted. It asks the database, because any process may do the deleting.
 */
export async function unlessDeleted(
  db: Database,
  mediaId: string,
  stopping: AbortSignal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<boolean> {
  const isDeleted = async (): Promise<boolean> =>
    !(await convertibleMedia(db).select('media.id').where('media.id', '=', mediaId).executeTakeFirst());
  if (await isDeleted()) return false;

  stopping.throwIfAborted();
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  stopping.addEventListener('abort', stop);
  const timer = setInterval(() => {
    isDeleted().then(
      (deleted) => deleted && stop(),
      // An outage is no reason to lose an hour's work.
      () => undefined,
    );
  }, second);
  try {
    await work(interrupt.signal);
    return true;
  } catch (error) {
    if (interrupt.signal.aborted && !stopping.aborted) return false;
    throw error;
  } finally {
    clearInterval(timer);
    stopping.removeEventListener('abort', stop);
  }
}
