import { measurePhoto } from '~/features/media/photo/measure-photo.server';
import { turnedSize } from '~/features/media/photo/orientation';
import { renderPhoto } from '~/features/media/photo/renditions/render-photo.server';
import { renditionFile } from '~/features/media/photo/renditions/size-photo-job.server';
import { photoWidths } from '~/features/media/photo/renditions/sizes';
import { ffmpegFormatOf } from '~/features/media/recording/describe-recording.server';
import { colorWithoutPoster, prepareRecording } from '~/features/media/recording/prepare-recording.server';
import { inspectRecording } from '~/features/media/recording/read-recording.server';
import { maxDuration } from '~/features/media/recording/recording-facts';
import { preparePhoto } from '~/features/media/storage/prepare-media.server';
import type { PreparedMedia } from '~/features/media/storage/prepared-media.server';
import type { NewFile } from '~/features/media/storage/stored-files.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import type { CheckedMediaItem } from './check-export';
import { countedSize } from './counted-size';

// For an original that this site lacks the memory or the ffmpeg to decode. Only its header is read, and it is stored
// unchanged for its owners. What visitors get is made from the copy's own picture or playable file, as from any upload.

const cameraTime = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/;

/** Null if either file is not a photo. */
export async function preparePhotoFromCopy(
  requester: Requester,
  item: CheckedMediaItem,
  original: ReceivedFile,
  picture: ReceivedFile,
): Promise<PreparedMedia | null> {
  const { rotation } = item;
  const header = await measurePhoto(requester, original.path);
  const shown = await preparePhoto(requester, picture);
  if (!header.ok || shown.refusal) return null;
  // The picture is already turned.
  const { width, height } = turnedSize(header, rotation);
  const display = renditionsOf(shown);
  // The job that makes a photo's other sizes reads the original, so they are made here.
  const widths = photoWidths(width, height).filter(
    (step) => step <= shown.columns.width && !display.some(({ variant }) => variant === `${step}.webp`),
  );
  const others = await renderPhoto(requester, picture.path, widths).catch((error: unknown) => {
    if (error instanceof OutOfMemoryError) return [];
    throw error;
  });
  return {
    columns: { ...shown.columns, width, height, rotation, taken_on: listedTime(item) },
    files: [
      { variant: 'original', contentType: `image/${header.format}`, content: original },
      ...display,
      ...others.map(renditionFile),
    ],
  };
}

/** The copy's playable file, checked and remuxed like any upload. Undefined if it is missing or unusable. */
export async function preparePlayable(
  platform: Platform,
  requester: Requester,
  item: CheckedMediaItem,
  playable: ReceivedFile | undefined,
  scratch: string,
): Promise<PreparedMedia | undefined> {
  if (!playable || (await takedownReasonFor(platform.db, playable.sha256))) return undefined;
  // Without ffmpeg, so that nothing is converted from what is already a conversion.
  const result = await prepareRecording({ ...platform, ffmpeg: null }, requester, playable, scratch);
  if (!result || result.refusal || result.columns.kind !== item.kind) return undefined;
  return { ...result, columns: { ...result.columns, bytes: countedSize(item).bytes } };
}

/** Plays the copy's file until this site has converted the original, which it may never do. */
export function withPlayable(upload: PreparedMedia, played: PreparedMedia | undefined): PreparedMedia {
  if (!played?.columns.plays_everywhere) return upload;
  const { playback, plays_everywhere, duration_ms, bytes } = played.columns;
  // Reader 0 left slow motion fast.
  const isTooFast = (duration_ms ?? 0) < (upload.columns.duration_ms ?? 0) / 2;
  if (isTooFast && upload.columns.plays_everywhere) return upload;
  return {
    ...upload,
    columns: { ...upload.columns, playback, plays_everywhere, duration_ms, bytes },
    files: [
      ...upload.files.filter(({ variant }) => variant !== upload.columns.playback),
      ...renditionsOf(played),
    ],
  };
}

/** With nothing `played`, the original is kept as one that could not be converted. Null if it is no recording. */
export async function prepareRecordingFromCopy(
  platform: Platform,
  requester: Requester,
  item: CheckedMediaItem,
  original: ReceivedFile,
  played: PreparedMedia | undefined,
): Promise<PreparedMedia | null> {
  const format = await ffmpegFormatOf(original.path);
  const facts = format ? null : await inspectRecording(requester, original.path);
  const contentType = (format ?? facts)?.contentType;
  if (!contentType) return null;
  const side = (pixels: number): number => Math.min(Math.max(pixels, 1), 16_384);
  return {
    columns: {
      color: colorWithoutPoster,
      duration_ms: Math.round(
        Math.min(facts?.duration ?? (item.durationMs ?? 0) / 1000, maxDuration - 1) * 1000,
      ),
      ...played?.columns,
      kind: item.kind,
      width: side(facts?.video?.width ?? item.width),
      height: side(facts?.video?.height ?? item.height),
      taken_on: facts?.takenOn ?? listedTime(item),
      live_photo_id: facts?.livePhotoId,
      conversion: !platform.ffmpeg ? 'wanted' : played?.columns.plays_everywhere ? null : 'failed',
    },
    files: [{ variant: 'original', contentType, content: original }, ...(played ? renditionsOf(played) : [])],
  };
}

function listedTime({ takenAt }: CheckedMediaItem): string | null {
  return takenAt && cameraTime.test(takenAt) ? takenAt : null;
}

function renditionsOf({ files }: PreparedMedia): NewFile[] {
  return files.filter(({ variant }) => variant !== 'original');
}
