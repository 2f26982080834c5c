import type { Grant, ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { FilmFormat } from '../film-format';
import { filmVideoPath } from '../film-paths';
import { compareFilm } from './compare-film.server';
import { hasTakenOut } from './has-taken-out.server';
import { findReadyVideo, shownContent } from './ready-video.server';
import { findMaking } from './video-rows.server';
import type { VideoProblem, VideoStatus } from './video-status';

const audiences = { public: null, unlisted: 'those-with-the-link', private: 'owners' } as const;

export async function readVideoStatus(
  platform: Platform,
  grant: Grant<'edit'>,
  format: FilmFormat,
): Promise<VideoStatus> {
  const { db } = platform;
  const { memorial } = grant;
  // In this order, a video that is finished between two of the queries still reads as on its way.
  const making = await findMaking(db, memorial.id, format);
  // Its job may be waiting its turn, and not yet know that the video will be thrown away.
  const begun = making && (await shownContent(db, grant, making));
  const percent = begun ? making.percent : null;
  const isMakingOutdated = begun ? (await compareFilm(platform, grant, begun)) === 'more' : false;
  const rows = await db
    .selectFrom('film_videos')
    .select(['state', 'problem'])
    .where((eb) => eb.and({ memorial_id: memorial.id, format }))
    .execute();
  const video = await findReadyVideo(db, grant, { format });
  const difference = video && (await compareFilm(platform, grant, video.content));
  const ready = video && {
    url: filmVideoPath(memorial.id, video.id),
    bytes: video.bytes,
    isOutdated: difference !== 'same',
    differsOnlyInCandles: difference === 'candles',
    isWithheld: await hasTakenOut(db, grant, video.content),
    meantFor: audiences[memorial.privacy],
  };

  function problem(): VideoProblem | null {
    // With a video that is up to date, there is nothing to try again.
    if (percent !== null || ready?.isOutdated === false) return null;
    if (making) return 'changed';
    if (rows.some(({ state }) => state === 'making')) return 'error';
    if (!video && rows.some(({ state }) => state === 'ready')) return 'withdrawn';
    return rows.find(({ state }) => state === 'failed')?.problem ?? null;
  }
  return { hasFfmpeg: platform.ffmpeg !== null, percent, isMakingOutdated, problem: problem(), ready };
}

export async function readyVideoUrl(
  db: Database,
  grant: ReadGrant,
  format: FilmFormat,
): Promise<string | null> {
  const video = await findReadyVideo(db, grant, { format });
  if (!video || (!grant.can('edit') && (await hasTakenOut(db, grant, video.content)))) return null;
  return filmVideoPath(grant.memorial.id, video.id);
}
