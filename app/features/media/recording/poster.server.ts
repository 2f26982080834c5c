import { statSync } from 'node:fs';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { FfmpegFailure } from '~/platform/ffmpeg.server';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { busyJsonResponse } from '~/platform/heavy-work/refusal-response.server';
import { forChange, type Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { megabyte } from '../limits';
import { readPhoto } from '../photo/read-photo.server';
import { albumMedia } from '../queries/visible-media.server';
import type { NewFile } from '../storage/stored-files.server';
import { receiveFiles, UnreadableUploadError } from '../upload/receive-files.server';
import { attachFile } from './attach-file.server';
import { extractFrame } from './convert/transcode.server';
import type { RecordingFacts } from './recording-facts';

export interface Poster {
  file: NewFile;
  columns: { color: string; has_poster: 1 };
}

export async function makePoster(
  { ffmpeg, config, log }: Platform,
  requester: Requester,
  recording: RecordingFacts,
): Promise<Poster | null> {
  const { video, duration } = recording;
  if (!ffmpeg || !video) return null;
  return withScratchFile(config, async (output) => {
    // Many videos open on black, but some have no frame after their first.
    for (const from of [Math.min(1, duration / 4) / video.slowdown, 0]) {
      try {
        await extractFrame(ffmpeg, requester, { ...recording, video }, { from, output });
      } catch (error) {
        if (!(error instanceof FfmpegFailure)) throw error;
        log.warn({ err: error }, 'A poster could not be made');
        return null;
      }
      if (statSync(output, { throwIfNoEntry: false })?.size) return posterFrom(requester, output);
    }
    return null;
  });
}

/** Gives a stored video a new poster, if this site can make one. */
export async function remakePoster(
  platform: Platform,
  requester: Requester,
  media: { id: string; memorial_id: string },
  recording: RecordingFacts,
): Promise<void> {
  const poster = await makePoster(platform, requester, recording);
  if (poster) await attachFile(platform, media, poster.file, poster.columns, { replaces: true });
}

/**
 * Stores a frame sent by the uploader's browser for a video with no poster. Returns whether it was stored.
 */
export async function receivePoster(
  platform: Platform,
  grant: Grant<'addMedia'>,
  mediaId: string,
  request: Request,
): Promise<boolean> {
  if (!isUuid(mediaId)) return false;
  const video = await albumMedia(platform.db, grant)
    .select(['id', 'memorial_id'])
    .where('id', '=', mediaId)
    .where('kind', '=', 'video')
    .where('has_poster', '=', 0)
    .executeTakeFirst();
  if (!video) return false;

  try {
    const poster = await receiveFiles(
      platform.config,
      request,
      { group: video.memorial_id, fileBytes: megabyte, files: 1 },
      async ([frame]) => (frame ? posterFrom(forChange(video.memorial_id), frame.path) : null),
    );
    if (poster) await attachFile(platform, video, poster.file, poster.columns);
    return poster !== null;
  } catch (error) {
    if (error instanceof UnreadableUploadError) return false;
    throw error instanceof QueueFullError ? busyJsonResponse() : error;
  }
}

/** A poster has one size, which is served for whichever width is asked for. */
export async function posterFrom(requester: Requester, path: string): Promise<Poster | null> {
  const reading = await readPhoto(requester, path);
  if (!reading.ok || reading.animated) return null;
  return {
    file: { variant: '960.webp', contentType: 'image/webp', content: reading.display.data },
    columns: { color: reading.color, has_poster: 1 },
  };
}
