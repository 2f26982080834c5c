import { z } from 'zod';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { FfmpegFailure, type Ffmpeg } from '~/platform/ffmpeg.server';
import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import { forJob, type Requester } from '~/platform/heavy-work/requester';
import { runLongWork } from '~/platform/heavy-work/run-long-work.server';
import { defineJob, enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { convertibleMedia } from '../../queries/convertible-media.server';
import { unfilteredMedia } from '../../queries/visible-media.server';
import { attachFile, unusedVariant, updateRecording } from '../attach-file.server';
import { describeRecording } from '../describe-recording.server';
import { hashFile } from '../hash-file.server';
import { remakePoster } from '../poster.server';
import { inspectRecording } from '../read-recording.server';
import { DamagedRecording } from '../recording-facts';
import { transcode } from './transcode.server';
import { unlessDeleted } from './unless-deleted.server';

/**
 * Makes the rendition that every browser can play. Earlier renditions are kept, because an open page may be
 * playing one.
 */
export const convertRecordingJob = defineJob({
  kind: 'convert-recording',
  payload: z.string(),
  async run(platform, mediaId, _jobId, stopping) {
    const { db, files, ffmpeg, log } = platform;
    const media = await unfilteredMedia(db)
      .innerJoin('files', 'files.media_id', 'media.id')
      .selectAll('media')
      .select('key')
      .where('media.id', '=', mediaId)
      .where('variant', '=', 'original')
      .where('conversion', '=', 'queued')
      .executeTakeFirst();
    if (!media) return;
    const mark = (conversion: 'wanted' | 'failed'): Promise<void> =>
      updateRecording(db, media, () => ({ conversion }));
    if (!ffmpeg) return mark('wanted');

    try {
      const finished = await unlessDeleted(db, mediaId, stopping, (signal) =>
        files.withLocalFile(media.key, (path) =>
          convert(platform, ffmpeg, forJob(media.memorial_id, signal), media, path),
        ),
      );
      // It is queued again if its memorial is restored.
      if (!finished) await mark('wanted');
    } catch (error) {
      if (error instanceof OutOfMemoryError)
        log.warn({ err: error, mediaId }, 'There was not enough memory to convert a recording');
      else if (error instanceof FfmpegFailure || error instanceof DamagedRecording)
        log.warn({ err: error, mediaId }, 'A recording could not be converted');
      else throw error;
      await mark('failed');
    }
  },
});

/** Queues conversion of the recordings that were uploaded to a machine with no ffmpeg, or whose memorial is restored. */
export async function queueConversions({ db, ffmpeg }: Platform): Promise<void> {
  if (!ffmpeg) return;
  const memorials = await convertibleMedia(db)
    .select('memorial_id')
    .distinct()
    .where('conversion', '=', 'wanted')
    .execute();
  for (const { memorial_id } of memorials) {
    await db.transaction().execute(async (transaction) => {
      await lockMemorial(transaction, memorial_id);
      const waiting = await transaction
        .updateTable('media')
        .set({ conversion: 'queued' })
        .where('memorial_id', '=', memorial_id)
        .where('conversion', '=', 'wanted')
        .returning('id')
        .execute();
      for (const { id } of waiting)
        await enqueue(transaction, convertRecordingJob, id, { group: memorial_id });
    });
  }
}

async function convert(
  platform: Platform,
  ffmpeg: Ffmpeg,
  requester: Requester,
  media: MediaRow,
  original: string,
): Promise<void> {
  if (!(await diskHasRoom(platform.config, media.bytes * 2)))
    throw new Error('The disk is too full for a copy');
  const recording = await describeRecording(platform, requester, original);
  if (!recording) throw new DamagedRecording('It is not a video or a sound');
  // What was wrong with an earlier conversion is wrong with its poster too.
  if (!media.has_poster || media.playback?.startsWith('converted'))
    await remakePoster(platform, requester, media, recording);

  await withScratchFile(platform.config, async (path) => {
    await runLongWork(requester, (long) => transcode(ffmpeg, long, recording, path));
    // ffmpeg reports success even when it could decode only the start, or only the sound.
    const copy = await inspectRecording(requester, path);
    if (recording.video && !copy?.video) throw new FfmpegFailure('The copy has no picture');
    const duration = copy?.duration;
    if (!duration || duration < (media.duration_ms ?? 0) * 0.0009 - 0.25)
      throw new FfmpegFailure('The copy is too short');

    const variant = await unusedVariant(
      platform.db,
      media.id,
      'converted',
      recording.video ? '.mp4' : '.m4a',
    );
    await attachFile(
      platform,
      media,
      { variant, contentType: `${media.kind}/mp4`, content: await hashFile(path) },
      {
        playback: variant,
        plays_everywhere: 1,
        conversion: null,
        duration_ms: Math.round(Math.min(duration, recording.duration) * 1000),
      },
    );
  });
}
