import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { chooseTime } from '../dates/choose-time';
import { maxBytes } from '../limits';
import { readPhoto, type ReadOptions } from '../photo/read-photo.server';
import type { Rendition } from '../photo/renditions/render-photo.server';
import { renditionFile, sizePhotoJob } from '../photo/renditions/size-photo-job.server';
import { sniffFormat } from '../photo/sniff-format';
import { sniffUnsupportedFormat } from '../photo/unsupported-format';
import { prepareRecording } from '../recording/prepare-recording.server';
import type { ReceivedFile } from '../upload/receive-files.server';
import { uploadRejections, type UploadRejection } from '../upload/upload-rejections';
import type { PreparedMedia, PrepareMediaResult } from './prepared-media.server';
import { readFirstBytes } from './read-first-bytes.server';

/** `scratch` is an unused path for temporary files. It must last until the result has been stored. */
export async function prepareMedia(
  platform: Platform,
  requester: Requester,
  file: ReceivedFile,
  scratch: string,
  options: ReadOptions = {},
): Promise<PrepareMediaResult> {
  return (
    (await readAsPhoto(requester, file, options)) ??
    (await readAsRecording(platform, requester, file, scratch)) ?? {
      refusal: uploadRejections.notMedia(file.name),
    }
  );
}

type PreparePhotoResult = (PreparedMedia & { display: Rendition }) | { refusal: UploadRejection };

export async function preparePhoto(
  requester: Requester,
  file: ReceivedFile,
  options: ReadOptions = {},
): Promise<PreparePhotoResult> {
  return (await readAsPhoto(requester, file, options)) ?? { refusal: uploadRejections.notAnImage(file.name) };
}

async function readAsRecording(
  platform: Platform,
  requester: Requester,
  file: ReceivedFile,
  scratch: string,
): Promise<PrepareMediaResult | null> {
  const prepared = await prepareRecording(platform, requester, file, scratch);
  if (!prepared || prepared.refusal) return prepared;
  const taken_on = chooseTime({ takenOn: prepared.columns.taken_on ?? null }, file);
  return { ...prepared, columns: { ...prepared.columns, taken_on } };
}

async function readAsPhoto(
  requester: Requester,
  file: ReceivedFile,
  options: ReadOptions,
): Promise<PreparePhotoResult | null> {
  const start = await readFirstBytes(file.path);
  // One that was stored was taken for a video, and goes on being one.
  const unsupported = !options.wasStored && sniffUnsupportedFormat(start);
  if (unsupported) return { refusal: uploadRejections.unsupportedFormat(file.name, unsupported) };
  if (!sniffFormat(start)) return null;
  if (file.cutShort || file.bytes > maxBytes.photo)
    return { refusal: uploadRejections.tooLarge(file.name, 'photo') };

  const reading = await readPhoto(requester, file.path, options);
  if (!reading.ok) {
    if (reading.reason === 'not-an-image') return null;
    if (reading.reason === 'raw') return { refusal: uploadRejections.unsupportedFormat(file.name, 'RAW') };
    if (reading.reason === 'out-of-memory') return { refusal: uploadRejections.outOfMemory(file.name) };
    return {
      refusal:
        reading.reason === 'damaged'
          ? uploadRejections.damaged(file.name)
          : uploadRejections.tooManyPixels(file.name, reading.megapixelLimit ?? 0),
    };
  }
  const { width, height, color, fingerprint, livePhotoId, contentType, display } = reading;
  return {
    columns: {
      kind: 'photo',
      width,
      height,
      color,
      fingerprint,
      taken_on: chooseTime(reading, file),
      live_photo_id: livePhotoId,
    },
    files: [{ variant: 'original', contentType, content: file }, renditionFile(display)],
    display,
    followUp: sizePhotoJob,
  };
}
