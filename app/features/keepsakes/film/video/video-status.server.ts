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
import type { VideoProblem, VideoStatus } from './video-status';

const audiences = { public: null, unlisted: 'those-with-the-link', private: 'owners' } as const;

export async function readVideoStatus(
  platform: Platform,
  grant: Grant<'edit'>,
  format: FilmFormat,
): Promise<VideoStatus> {
  const { db } = platform;
  const { memorial } = grant;
  const rows = await db
    .selectFrom('film_videos')
    .leftJoin('jobs', (join) => join.onRef('jobs.id', '=', 'film_videos.id').on('failed_at', 'is', null))
    .select(['state', 'percent', 'problem', 'jobs.id as liveJob'])
    .where('memorial_id', '=', memorial.id)
    .where('format', '=', format)
    .execute();
  const video = await findReadyVideo(db, grant, { format });
  const making = rows.find(({ state }) => state === 'making');

  function problem(): VideoProblem | null {
    // The queue gives up a job that keeps dying with the server, and the job never hears of that.
    if (making) return making.liveJob ? null : 'error';
    if (!video && rows.some(({ state }) => state === 'ready')) return 'withdrawn';
    return rows.find(({ state }) => state === 'failed')?.problem ?? null;
  }
  return {
    hasFfmpeg: platform.ffmpeg !== null,
    percent: making?.liveJob ? making.percent : null,
    problem: problem(),
    ready: video && {
      url: filmVideoPath(memorial.id, video.id),
      bytes: video.bytes,
      isOutdated: await isOutdated(platform, grant, video),
      meantFor: audiences[memorial.privacy],
    },
  };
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
