import type { Insertable } from 'kysely';
import type { Tables } from '~/platform/database/tables';
import type { Job } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { maxBytes } from './limits';
import { looksLikePhoto } from './photo/looks-like-photo.server';
import { readPhoto } from './photo/read-photo.server';
import type { ReceivedFile } from './receive-files.server';
import { sizedCopy, sizePhotoJob } from './size-photo.server';
import type { NewFile } from './stored-files.server';
import { refusals, type UploadRefusal } from './upload-refusals';

/** A file that has passed every check on its content, with what must exist before it can be shown. */
export interface PreparedMedia {
  columns: Omit<
    Insertable<Tables['media']>,
    'id' | 'memorial_id' | 'filename' | 'sha256' | 'position' | 'created_at'
  >;
  files: NewFile[];
  /** Given the media's id, does whatever the upload need not wait for. */
  followUp?: Job<string>;
  refusal?: never;
}

export type Preparation = PreparedMedia | { refusal: UploadRefusal };

/** `scratch` is an empty path for work files, which lasts until the result has been stored. */
export async function prepareMedia(
  _platform: Platform,
  file: ReceivedFile,
  _scratch: string,
): Promise<Preparation> {
  return (await readAsPhoto(file)) ?? { refusal: refusals.notMedia(file.name) };
}

export async function preparePhoto(file: ReceivedFile): Promise<Preparation> {
  return (await readAsPhoto(file)) ?? { refusal: refusals.notAnImage(file.name) };
}

async function readAsPhoto(file: ReceivedFile): Promise<Preparation | null> {
  if (!(await looksLikePhoto(file.path))) return null;
  if (file.cutShort || file.bytes > maxBytes.photo) return { refusal: refusals.tooLarge(file.name, 'photo') };

  const reading = await readPhoto(file.path);
  if (!reading.ok) {
    if (reading.reason === 'not-an-image') return null;
    return {
      refusal:
        reading.reason === 'damaged'
          ? refusals.damaged(file.name)
          : refusals.tooManyPixels(file.name, reading.megapixelLimit ?? 0),
    };
  }
  const { width, height, color, takenOn, contentType, display } = reading;
  return {
    columns: { kind: 'photo', width, height, color, taken_on: takenOn },
    files: [{ variant: 'original', contentType, content: file }, sizedCopy(display)],
    followUp: sizePhotoJob,
  };
}
