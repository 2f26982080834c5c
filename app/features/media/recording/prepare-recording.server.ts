import pLimit from 'p-limit';
import type { Platform } from '~/platform/platform.server';
import { maxBytes } from '../limits';
import type { PrepareMediaResult } from '../storage/prepared-media.server';
import type { NewFile } from '../storage/stored-files.server';
import type { ReceivedFile } from '../upload/receive-files.server';
import { uploadRejections, type UploadRejection } from '../upload/upload-rejections';
import { convertRecordingJob } from './convert/convert-recording.server';
import { remux, type RemuxBlocker } from './convert/remux.server';
import { hashFile } from './hash-file.server';
import { DamagedRecording, withRecording, type OpenRecording } from './open-recording.server';
import { makePoster } from './poster.server';
import { recordedOn } from './recorded-on.server';

/** Only two recordings are prepared at once, to bound the memory used by their indexes and buffers. */
const limitConcurrency = pLimit(2);
const colorWithoutPoster = '#e9e2ee';

/** Returns null when the file is not a video or a sound. */
export async function prepareRecording(
  platform: Platform,
  file: ReceivedFile,
  scratch: string,
): Promise<PrepareMediaResult | null> {
  if (file.cutShort) return { refusal: uploadRejections.tooLarge(file.name, 'video') };
  try {
    return await limitConcurrency(() =>
      withRecording(file.path, (recording) => prepare(platform, file, recording, scratch)),
    );
  } catch (error) {
    if (error instanceof DamagedRecording) return { refusal: uploadRejections.damaged(file.name) };
    throw error;
  }
}

async function prepare(
  platform: Platform,
  file: ReceivedFile,
  recording: OpenRecording,
  scratch: string,
): Promise<PrepareMediaResult> {
  const { video, input, contentType } = recording;
  const kind = video ? 'video' : 'audio';
  if (file.bytes > maxBytes[kind]) return { refusal: uploadRejections.tooLarge(file.name, kind) };
  const [width, height] = video ? [await video.getDisplayWidth(), await video.getDisplayHeight()] : [1, 1];
  if (![width, height].every((side) => side >= 1 && side <= 16_384))
    throw new DamagedRecording('Its size is wrong');

  const remuxed = await remux(recording, scratch);
  if (typeof remuxed === 'string' && !platform.ffmpeg)
    return { refusal: await needsFfmpeg(file, recording, remuxed) };
  const rendition =
    typeof remuxed === 'string' ? null : { ...remuxed, variant: `remuxed${remuxed.extension}` };
  const poster = await makePoster(platform, recording);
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
  // Broken tags are no reason to refuse a recording.
  const tags = await input.getMetadataTags().catch(() => ({}));
  return {
    files,
    columns: {
      kind,
      width,
      height,
      color: colorWithoutPoster,
      taken_on: recordedOn(tags),
      duration_ms: Math.round(Math.min(rendition?.duration ?? Infinity, recording.duration) * 1000),
      playback: rendition?.variant ?? null,
      plays_everywhere: Number(rendition?.playsEverywhere ?? false),
      conversion: isFinal ? null : platform.ffmpeg ? 'queued' : 'wanted',
      ...poster?.columns,
    },
    ...(!isFinal && platform.ffmpeg && { followUp: convertRecordingJob }),
  };
}

async function needsFfmpeg(
  { name }: ReceivedFile,
  { video, audio }: OpenRecording,
  blocker: RemuxBlocker,
): Promise<UploadRejection> {
  const isLossless = /alac/i.test(String(await audio?.getInternalCodecId()));
  const reason =
    blocker === 'edits'
      ? 'was edited in a way that this site cannot follow without showing what was cut'
      : `is in ${isLossless ? 'Apple Lossless, ' : ''}a format that this site cannot convert`;
  return {
    title: 'Format not supported',
    description: `${name} ${reason}. Please export it as ${video ? 'an MP4' : 'an MP3 or AAC'} file and add that.`,
  };
}
