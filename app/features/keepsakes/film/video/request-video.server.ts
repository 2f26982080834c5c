import { randomUUID } from 'node:crypto';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { changeMemorial } from '~/features/memorials/change-memorial.server';
import { hour } from '~/lib/dates/time';
import { enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import type { FilmFormat } from '../film-format';
import { readFilmSettings } from '../film-row.server';
import { readFilmContent } from '../read-film-content.server';
import { contentToStore } from './content-to-store';
import { makeVideoJobs } from './make-video-job.server';
import { discardVideos, findMaking } from './video-rows.server';
import { readVideoStatus } from './video-status.server';

/** For all the memorials of one owner. */
const videoLimit: RateLimit = { name: 'make-video', allowed: 20, within: hour };

/** Queues a video of the film as it is now. It does nothing if one that is up to date is on its way or ready. */
export async function requestVideo(
  platform: Platform,
  grant: Grant<'edit'>,
  format: FilmFormat,
): Promise<RateLimited | null> {
  const { db } = platform;
  const earlier = await findMaking(db, grant.memorial.id, format);
  const { hasFfmpeg, percent, isMakingOutdated, ready } = await readVideoStatus(platform, grant, format);
  const isUpToDate = percent === null ? ready?.isOutdated === false : !isMakingOutdated;
  if (!hasFfmpeg || isUpToDate) return null;
  const limited = await recordAttempt(db, videoLimit, grant.memorial.ownerId);
  if (limited) return limited;

  const { choices } = await readFilmSettings(db, grant);
  const content = contentToStore(await readFilmContent(platform, grant, choices, format));
  await changeMemorial(db, grant, async (transaction, locked) => {
    const making = await findMaking(transaction, locked.id, format);
    // A second tap has just begun one.
    if (making && making.id !== earlier?.id) return;
    await discardVideos(transaction, locked, format, ['making', 'failed']);
    const id = randomUUID();
    await transaction
      .insertInto('film_videos')
      .values({ id, memorial_id: locked.id, format, state: 'making', content })
      .execute();
    await enqueue(transaction, makeVideoJobs[format], id, { id, group: locked.id });
  });
  return null;
}

export function stopVideo({ db }: Platform, grant: Grant<'edit'>, format: FilmFormat): Promise<void> {
  return changeMemorial(db, grant, (transaction, locked) =>
    discardVideos(transaction, locked, format, ['making']),
  );
}

export function removeVideo({ db }: Platform, grant: Grant<'edit'>, format: FilmFormat): Promise<void> {
  return changeMemorial(db, grant, (transaction, locked) =>
    discardVideos(transaction, locked, format, ['ready', 'failed']),
  );
}
