import type { ReadOptions } from '~/features/media/photo/read-photo.server';
import { preparePhoto } from '~/features/media/storage/prepare-media.server';
import { removeFilesJob } from '~/features/media/storage/stored-files.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import type { UploadRejection } from '~/features/media/upload/upload-rejections';
import { day } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { cancelJob, enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { newFileKey } from '~/platform/storage/file-store.server';

/** Enough for a phone's screen, and for five inches of paper. */
const keptWidth = 1440;

export interface StagedLetterPhoto {
  bytes: number;
  /** Call in the transaction that holds the letter's lock, or that inserts the letter. */
  insertRow(transaction: Database, letterId: string): Promise<void>;
  /** Call to delete the file when its row will not be written. */
  abandon(): Promise<void>;
}

/**
 * Stores one WebP of a photo, with no metadata. The original is not kept. A job to remove the file is queued
 * first and cancelled by `insertRow`, so a crash in between leaves nothing behind.
 */
export async function stageLetterPhoto(
  { db, files }: Platform,
  requester: Requester,
  file: ReceivedFile,
  options: ReadOptions = {},
): Promise<StagedLetterPhoto | { refusal: UploadRejection }> {
  const prepared = await preparePhoto(requester, file, { ...options, wantedWidth: keptWidth });
  if (prepared.refusal) return prepared;
  const { data, width, height } = prepared.display;

  const key = newFileKey();
  // What is returned must not hold the picture itself, since an import stages thousands.
  const row = { key, bytes: data.length, sha256: sha256(data), width, height };
  const removal = await enqueue(db, removeFilesJob, [key], { delay: day });
  await files.put(key, data);
  return {
    bytes: row.bytes,
    async insertRow(transaction, letterId) {
      await transaction
        .insertInto('letter_photos')
        .values({ ...row, letter_id: letterId })
        .execute();
      await cancelJob(transaction, removal);
    },
    async abandon() {
      await enqueue(db, removeFilesJob, [key]);
    },
  };
}
