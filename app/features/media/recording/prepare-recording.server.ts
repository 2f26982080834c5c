import { second } from '~/lib/dates/time';
import { OutOfMemoryError, QueueFullError } from '~/platform/heavy-work/errors';
import { heavyWork } from '~/platform/heavy-work/heavy-work.server';
import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { maxBytes } from '../limits';
import type { PrepareMediaResult } from '../storage/prepared-media.server';
import type { NewFile } from '../storage/stored-files.server';
import type { ReceivedFile } from '../upload/receive-files.server';
import { uploadRejections } from '../upload/upload-rejections';
import { convertRecordingJob } from './convert/convert-recording.server';
import { transcodingMemory } from './convert/transcode.server';
import { describeRecording, ffmpegFormatOf } from './describe-recording.server';
import { hashFile } from './hash-file.server';
import { needsFfmpeg } from './needs-ffmpeg';
import { makePoster, type Poster } from './poster.server';
import { remuxRecording } from './read-recording.server';
import { DamagedRecording, type RecordingFacts } from './recording-facts';

export const colorWithoutPoster = '#e9e2ee';

/** Returns null when the file is not a video or a sound. */
export async function prepareRecording(
  platform: Platform,
  requester: Requester,
  file: ReceivedFile,
  scratch: string,
): Promise<PrepareMediaResult | null> {
  if (file.cutShort) return { refusal: uploadRejections.tooLarge(file.name, 'video') };
  try {
    const format = platform.ffmpeg ? null : await ffmpegFormatOf(file.path);
    if (format) return { refusal: needsFfmpeg(file.name, format) };
    const recording = await describeRecording(platform, requester, file.path);
    return recording && (await prepare(platform, requester, file, recording, scratch));
  } catch (error) {
    if (error instanceof DamagedRecording) return { refusal: uploadRejections.damaged(file.name) };
    if (error instanceof OutOfMemoryError) return { refusal: uploadRejections.outOfMemory(file.name) };
    throw error;
  }
}

async function prepare(
  platform: Platform,
  requester: Requester,
  file: ReceivedFile,
  recording: RecordingFacts,
  scratch: string,
): Promise<PrepareMediaResult> {
  const { video, audio, takenOn, livePhotoId, contentType } = recording;
  const kind = video ? 'video' : 'audio';
  if (file.bytes > maxBytes[kind]) return { refusal: uploadRejections.tooLarge(file.name, kind) };
  const { width, height } = video ?? { width: 1, height: 1 };

  const remuxed = recording.needsFfmpeg ? 'codec' : await remuxRecording(requester, recording, scratch);
  if (typeof remuxed === 'string' && !platform.ffmpeg) {
    const name = audio?.isAppleLossless ? 'Apple Lossless' : undefined;
    return { refusal: needsFfmpeg(file.name, { kind, name, isEdited: remuxed === 'edits' }) };
  }
  const rendition =
    typeof remuxed === 'string' ? null : { ...remuxed, variant: `remuxed${remuxed.extension}` };
  // It could never be played.
  if (!rendition && transcodingMemory(recording) > heavyWork.budget.memory)
    return { refusal: uploadRejections.outOfMemory(file.name) };
  const poster = await (rendition ? posterIfRoom : makePoster)(platform, requester, recording);
  // Neither mediabunny nor ffmpeg could read the video.
  if (video && !rendition && !poster) return { refusal: uploadRejections.notMedia(file.name) };

  const files: NewFile[] = [{ variant: 'original', contentType, content: file }];
  if (rendition)
    files.push({
      variant: rendition.variant,
      contentType: rendition.contentType,
      content: await hashFile(scratch),
    });
  if (poster) files.push(poster.file);
  const isFinal = !video && rendition?.playsEverywhere;
  return {
    files,
    recording,
    columns: {
      kind,
      width,
      height,
      color: colorWithoutPoster,
      taken_on: takenOn,
      live_photo_id: livePhotoId,
      duration_ms: Math.round(Math.min(rendition?.duration ?? Infinity, recording.duration) * 1000),
      playback: rendition?.variant ?? null,
      plays_everywhere: Number(rendition?.playsEverywhere ?? false),
      conversion: isFinal ? null : platform.ffmpeg ? 'queued' : 'wanted',
      ...poster?.columns,
    },
    ...(!isFinal && platform.ffmpeg && { followUp: convertRecordingJob }),
  };
}

/**
 * A video that plays is not kept waiting or refused for its poster, and stops no conversion for it. Its own conversion
 * tries again to make one.
 */
function posterIfRoom(
  platform: Platform,
  requester: Requester,
  recording: RecordingFacts,
): Promise<Poster | null> {
  const undemanding = { ...requester, maxWait: 10 * second, onlyIfRoom: true };
  return makePoster(platform, undemanding, recording).catch((error: unknown) => {
    if (error instanceof QueueFullError || error instanceof OutOfMemoryError) return null;
    throw error;
  });
}
