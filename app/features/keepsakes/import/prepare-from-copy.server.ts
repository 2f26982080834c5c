import { measurePhoto } from '~/features/media/photo/measure-photo.server';
import { renderPhoto } from '~/features/media/photo/renditions/render-photo.server';
import { renditionFile } from '~/features/media/photo/renditions/size-photo-job.server';
import { photoWidths } from '~/features/media/photo/renditions/sizes';
import { colorWithoutPoster, prepareRecording } from '~/features/media/recording/prepare-recording.server';
import { inspectRecording } from '~/features/media/recording/read-recording.server';
import { preparePhoto } from '~/features/media/storage/prepare-media.server';
import type { PreparedMedia } from '~/features/media/storage/prepared-media.server';
import type { NewFile } from '~/features/media/storage/stored-files.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { OutOfMemoryError } from '~/platform/heavy-work/errors';
import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import type { CheckedMediaItem } from './check-export';

// For an original that this site lacks the memory or the ffmpeg to decode. Only its header is read, and it is stored
// unchanged for its owners. What visitors get is made from the copy's own picture or playable file, as from any upload.

const cameraTime = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/;

/** Null if either file is not a photo. */
export async function preparePhotoFromCopy(
  requester: Requester,
  { rotation, takenAt }: CheckedMediaItem,
  original: ReceivedFile,
  picture: ReceivedFile,
): Promise<PreparedMedia | null> {
  const header = await measurePhoto(requester, original.path);
  const shown = await preparePhoto(requester, picture);
  if (!header.ok || shown.refusal) return null;
  // The picture is already turned.
  const [width, height] = rotation % 180 ? [header.height, header.width] : [header.width, header.height];
  const display = renditionsOf(shown);
  // The job that makes a photo's other sizes reads the original, so they are made here.
  const widths = photoWidths(width, height).filter(
    (step) => step <= shown.columns.width && !display.some(({ variant }) => variant === `${step}.webp`),
  );
  const others = await renderPhoto(requester, picture.path, widths).catch((error: unknown) => {
    if (error instanceof OutOfMemoryError) return [];
    throw error;
  });
  const taken_on = takenAt && cameraTime.test(takenAt) ? takenAt : null;
  return {
    columns: { ...shown.columns, width, height, rotation, taken_on },
    files: [
      { variant: 'original', contentType: `image/${header.format}`, content: original },
      ...display,
      ...others.map(renditionFile),
    ],
  };
}

/** With no usable `playable`, the original is kept as one that could not be converted. */
export async function prepareRecordingFromCopy(
  platform: Platform,
  requester: Requester,
  original: ReceivedFile,
  playable: ReceivedFile | undefined,
  scratch: string,
): Promise<PreparedMedia | null> {
  const facts = await inspectRecording(requester, original.path);
  if (!facts) return null;
  const kind = facts.video ? 'video' : 'audio';
  const result = playable && (await prepareRecording(platform, requester, playable, scratch));
  const played = result && !result.refusal && result.columns.kind === kind ? result : undefined;
  const unconverted = platform.ffmpeg ? 'failed' : 'wanted';
  return {
    columns: {
      color: colorWithoutPoster,
      duration_ms: Math.round(facts.duration * 1000),
      ...played?.columns,
      kind,
      width: facts.video?.width ?? 1,
      height: facts.video?.height ?? 1,
      taken_on: facts.takenOn,
      conversion: played?.columns.plays_everywhere ? null : unconverted,
    },
    files: [
      { variant: 'original', contentType: facts.contentType, content: original },
      ...(played ? renditionsOf(played) : []),
    ],
  };
}

function renditionsOf({ files }: PreparedMedia): NewFile[] {
  return files.filter(({ variant }) => variant !== 'original');
}
