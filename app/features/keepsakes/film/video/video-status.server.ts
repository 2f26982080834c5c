import type { Grant, ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import type { FilmContent } from '../film-content';
import type { FilmFormat } from '../film-format';
import { filmVideoPath } from '../film-paths';
import { readFilmSettings } from '../film-row.server';
import { readFilmContent } from '../read-film-content.server';
import { buildStoryboard } from '../storyboard/build-storyboard';
import { findReadyVideo, type ReadyVideo } from './ready-video.server';
import { findProgress } from './video-rows.server';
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
  const percent = await findProgress(db, memorial.id, format);
  const rows = await db
    .selectFrom('film_videos')
    .select(['state', 'problem'])
    .where((eb) => eb.and({ memorial_id: memorial.id, format }))
    .execute();
  const video = await findReadyVideo(db, grant, { format });
  const ready = video && {
    url: filmVideoPath(memorial.id, video.id),
    bytes: video.bytes,
    isOutdated: await isOutdated(platform, grant, video),
    meantFor: audiences[memorial.privacy],
  };

  function problem(): VideoProblem | null {
    // With a video that is up to date, there is nothing to try again.
    if (percent !== null || ready?.isOutdated === false) return null;
    if (rows.some(({ state }) => state === 'making')) return 'error';
    if (!video && rows.some(({ state }) => state === 'ready')) return 'withdrawn';
    return rows.find(({ state }) => state === 'failed')?.problem ?? null;
  }
  return { hasFfmpeg: platform.ffmpeg !== null, percent, problem: problem(), ready };
}

export async function readyVideoUrl(
  db: Database,
  grant: ReadGrant,
  format: FilmFormat,
): Promise<string | null> {
  const video = await findReadyVideo(db, grant, { format });
  return video && filmVideoPath(grant.memorial.id, video.id);
}

async function isOutdated(platform: Platform, grant: ReadGrant, { content }: ReadyVideo): Promise<boolean> {
  const { choices } = await readFilmSettings(platform.db, grant);
  return looksOf(content) !== looksOf(await readFilmContent(platform, grant, choices, content.format));
}

/** Of a picture, only which it is and which way up: a star or a new rendition changes nothing that is seen. */
function looksOf(content: FilmContent): string {
  return JSON.stringify(buildStoryboard(content), (key, value: unknown) => {
    if (key === 'item' || key === 'blurOf') return JSON.stringify(value, ['id', 'rotation']);
    return key === 'url' ? undefined : value;
  });
}
