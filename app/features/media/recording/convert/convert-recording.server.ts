import { z } from 'zod';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { FfmpegFailure, type Ffmpeg } from '~/platform/ffmpeg.server';
import { defineJob, enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import type { MediaRow } from '../../media-item-from-row.server';
import { unfilteredMedia } from '../../queries/visible-media.server';
import { attachFile } from '../attach-file.server';
import { hashFile } from '../hash-file.server';
import { DamagedRecording, withRecording, type OpenRecording } from '../open-recording.server';
import { makePoster } from '../poster.server';
import { transcode } from './transcode.server';

/**
 * Makes the rendition that every browser can play. The remuxed rendition is kept, because an open page may be
 * playing it.
 */
export const convertRecordingJob = defineJob({
  kind: 'convert-recording',
  payload: z.string(),
  async run(platform, mediaId) {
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
      db.transaction().execute(async (transaction) => {
        await lockMemorial(transaction, media.memorial_id);
        await transaction.updateTable('media').set({ conversion }).where('id', '=', mediaId).execute();
      });
    if (!ffmpeg) return mark('wanted');

    try {
      await files.withLocalFile(media.key, (path) =>
        withRecording(path, (recording) => convert(platform, ffmpeg, media, recording)),
      );
    } catch (error) {
      if (!(error instanceof FfmpegFailure || error instanceof DamagedRecording)) throw error;
      log.warn({ err: error, mediaId }, 'A recording could not be converted');
      await mark('failed');
    }
  },
});

/** Queues conversion of the recordings that were uploaded while the receiving machine had no ffmpeg. */
export async function queueConversions({ db, ffmpeg }: Platform): Promise<void> {
  if (!ffmpeg) return;
  const memorials = await unfilteredMedia(db)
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
      for (const { id } of waiting) await enqueue(transaction, convertRecordingJob, id);
    });
  }
}

async function convert(
  platform: Platform,
  ffmpeg: Ffmpeg,
  media: MediaRow,
  recording: OpenRecording,
): Promise<void> {
  if (!(await diskHasRoom(platform.config, media.bytes * 2)))
    throw new Error('The disk is too full for a copy');
  const poster = media.has_poster ? null : await makePoster(platform, recording);
  if (poster) await attachFile(platform, media, poster.file, poster.columns);

  await withScratchFile(platform.config, async (path) => {
    await transcode(ffmpeg, recording, path);
    // ffmpeg reports success even when it could decode only the start.
    const duration = await withRecording(path, (converted) => Promise.resolve(converted.duration));
    if (!duration || duration < (media.duration_ms ?? 0) * 0.0009 - 0.25)
      throw new FfmpegFailure('The copy is too short');

    const variant = recording.video ? 'converted.mp4' : 'converted.m4a';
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
