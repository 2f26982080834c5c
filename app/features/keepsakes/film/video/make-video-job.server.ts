import { z } from 'zod';
import { DamagedRecording } from '~/features/media/recording/recording-facts';
import { inLanguage } from '~/lib/language/in-language.server';
import type { Database } from '~/platform/database/database.server';
import { FfmpegFailure } from '~/platform/ffmpeg.server';
import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import { heavyWork } from '~/platform/heavy-work/heavy-work.server';
import { forJob } from '~/platform/heavy-work/requester';
import { defineJob, type Job } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom, isDiskFull } from '~/platform/storage/disk-space.server';
import { withScratchFolder } from '~/platform/storage/scratch.server';
import type { FilmFormat } from '../film-format';
import { storyboardOf } from '../storyboard/storyboard-of.server';
import { encodingFor, mostBytes, soundRate } from './render/encoding';
import { renderVideo } from './render/render-video.server';
import { FilmChangedError } from './render/rendering.server';
import { roomFor, saveVideo } from './save-video.server';
import { failVideo } from './video-rows.server';
import type { VideoProblem } from './video-status';
import { findWantedVideo, whileWanted } from './wanted-video.server';

/** Two kinds, and so two queues, so that no one's tall film waits for a wide one. */
export const makeVideoJobs: Record<FilmFormat, Job<string>> = {
  tall: defineJob({ kind: 'make-tall-video', payload: z.string(), run }),
  wide: defineJob({ kind: 'make-wide-video', payload: z.string(), run }),
};

/** Someone is watching its progress, so it is not tried for days as other jobs are. */
const mostFailures = 3;
/** As parts, as the joined file and as the stored one. */
const copiesOnDisk = 3;
/** For the music and the clips' sound, which wait uncompressed. */
const soundBytesPerSecond = 800_000;

async function run(platform: Platform, id: string, _jobId: string, stopping: AbortSignal): Promise<void> {
  const { db, log } = platform;
  const problem = await whileWanted(db, id, stopping, (signal) => makeVideo(platform, id, signal)).catch(
    async (error: unknown): Promise<VideoProblem> => {
      if (stopping.aborted) throw error;
      if (error instanceof FilmChangedError || !(await findWantedVideo(db, id))) return 'changed';
      const lasting = lastingProblem(error);
      if (!lasting && (await countFailure(db, id)) < mostFailures) throw error;
      log.warn({ err: error, videoId: id }, 'A video could not be made');
      return lasting ?? 'error';
    },
  );
  if (problem) await failVideo(db, { id, state: 'making' }, problem);
}

async function makeVideo(platform: Platform, id: string, signal: AbortSignal): Promise<VideoProblem | null> {
  const { db, config, ffmpeg } = platform;
  const wanted = await findWantedVideo(db, id);
  if (!wanted) return 'changed';
  if (!ffmpeg) return 'error';
  const { grant, content } = wanted;
  const storyboard = storyboardOf(content);
  const encoding = encodingFor(storyboard, heavyWork.budget.memory);
  const { duration } = storyboard;
  // Its size is known only at the end, but it will not be less than its sound's.
  if ((await roomFor(db, config, wanted)) < (duration * soundRate) / 8) return 'allowance';
  const scratchBytes = copiesOnDisk * mostBytes(storyboard, encoding) + duration * soundBytesPerSecond;
  if (!(await diskHasRoom(config, scratchBytes))) return 'disk';

  async function showProgress(percent: number): Promise<void> {
    await db.updateTable('film_videos').set({ percent }).where('id', '=', id).execute();
  }
  await showProgress(0);
  return withScratchFolder(config, async (folder) => {
    const requester = forJob(grant.memorial.id, signal);
    const rendering = { platform, ffmpeg, grant, requester, storyboard, encoding, folder };
    return saveVideo(
      platform,
      wanted,
      await inLanguage(content.language, () => renderVideo(rendering, showProgress)),
      encoding,
    );
  });
}

/** Null for an error that may have passed by the next try. */
function lastingProblem(error: unknown): VideoProblem | null {
  if (error instanceof OutOfMemoryError) return 'memory';
  if (isDiskFull(error)) return 'disk';
  return error instanceof FfmpegFailure || error instanceof DamagedRecording ? 'error' : null;
}

async function countFailure(db: Database, id: string): Promise<number> {
  const row = await db
    .updateTable('film_videos')
    .set((eb) => ({ failures: eb('failures', '+', 1) }))
    .where('id', '=', id)
    .returning('failures')
    .executeTakeFirst();
  return row?.failures ?? mostFailures;
}
