import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import { forJob, type Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import type { MediaRow } from '../media-item-from-row.server';
import { attachFile, unusedVariant, updateRecording } from '../recording/attach-file.server';
import { describeRecording } from '../recording/describe-recording.server';
import { hashFile } from '../recording/hash-file.server';
import { remakePoster } from '../recording/poster.server';
import { isInterlaced } from '../recording/probe/is-interlaced.server';
import { remuxRecording } from '../recording/read-recording.server';
import type { RecordingFacts } from '../recording/recording-facts';
import { findOriginal } from '../storage/stored-files.server';
import { redatedColumns } from './redated-columns';

/** Mends a stored recording's date, poster and speed, and asks for a new conversion if the last came out wrong. */
export async function rereadRecording(
  platform: Platform,
  row: MediaRow,
  stopping: AbortSignal,
): Promise<void> {
  const original = await findOriginal(platform.db, row.id);
  if (!original) return;

  const requester = forJob(row.memorial_id, stopping);
  await platform.files.withLocalFile(original.key, async (path) => {
    const recording = await describeRecording(platform, requester, path);
    if (!recording) return;
    await remakePoster(platform, requester, row, recording).catch(unlessOutOfMemory);
    await slowDown(platform, requester, row, recording);
    const convertsAgain = await wasConvertedWrongly(platform, requester, row, recording);
    await updateRecording(platform.db, row, (current) => ({
      live_photo_id: recording.livePhotoId,
      ...redatedColumns(current, recording.takenOn),
      ...(convertsAgain && current.conversion === null && { conversion: 'wanted' }),
    }));
  });
}

async function wasConvertedWrongly(
  { config, ffmpeg }: Platform,
  requester: Requester,
  row: MediaRow,
  recording: RecordingFacts,
): Promise<boolean> {
  const { video } = recording;
  if (!video || row.conversion !== null) return false;
  // With no ffmpeg there is no telling. The conversion waits for one, and makes the poster again too.
  if (!ffmpeg || video.isHdr || video.slowdown > 1) return true;
  return isInterlaced({ config, ffmpeg }, requester, { ...recording, video }).catch(unlessOutOfMemory);
}

/** A video that this site cannot decode still gets the other mends. */
function unlessOutOfMemory(error: unknown): false {
  if (error instanceof OutOfMemoryError) return false;
  throw error;
}

/** Slow motion plays slowly at once, and on a site that will never convert it. */
async function slowDown(
  platform: Platform,
  requester: Requester,
  row: MediaRow,
  recording: RecordingFacts,
): Promise<void> {
  const isTooFast = (recording.video?.slowdown ?? 1) > 1 && (row.duration_ms ?? 0) < recording.duration * 500;
  if (!isTooFast || !row.playback?.startsWith('remuxed')) return;
  await withScratchFile(platform.config, async (path) => {
    const remuxed = await remuxRecording(requester, recording, path);
    if (typeof remuxed === 'string') return;
    const variant = await unusedVariant(platform.db, row.id, 'remuxed', remuxed.extension);
    await attachFile(
      platform,
      row,
      { variant, contentType: remuxed.contentType, content: await hashFile(path) },
      {
        playback: variant,
        plays_everywhere: Number(remuxed.playsEverywhere),
        duration_ms: Math.round(remuxed.duration * 1000),
      },
      { unless: ({ playback }) => playback !== row.playback },
    );
  });
}
