import { t } from '@lingui/core/macro';
import { photoAsPng } from '~/features/media/compose/photo-as-png.server';
import { removeFilesJob } from '~/features/media/storage/stored-files.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { uploadRejections } from '~/features/media/upload/upload-rejections';
import { day } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { forChange } from '~/platform/heavy-work/requester';
import { cancelJob, enqueue } from '~/platform/jobs/job.server';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { newFileKey, StorageUnavailableError } from '~/platform/storage/file-store.server';

/** Two inches of paper at 300 dots an inch. */
const logoSide = 600;

function storageUnavailable(): string {
  return t`Photos cannot be saved just now. Please try again in a few minutes.`;
}

export interface StagedLogo {
  sha256: string;
  /** Call with the practice locked, and any earlier logo discarded. */
  insertRow(transaction: Database, practiceId: string): Promise<void>;
}

/**
 * Stores one small PNG of a picture, or returns a sentence that says why not. A job removes the file a day later,
 * unless `insertRow` cancels it.
 */
export async function stageLogo(
  platform: Platform,
  senderId: string,
  file: ReceivedFile,
): Promise<StagedLogo | string> {
  try {
    return await storePng(platform, senderId, file);
  } catch (error) {
    if (error instanceof QueueFullError) return uploadRejections.busy(file.name).description;
    if (isDiskFull(error)) return uploadRejections.diskFull(file.name).description;
    if (error instanceof StorageUnavailableError) return storageUnavailable();
    throw error;
  }
}

async function storePng(
  { db, files }: Platform,
  senderId: string,
  file: ReceivedFile,
): Promise<StagedLogo | string> {
  const png = await photoAsPng(forChange(senderId), file, logoSide);
  if ('refusal' in png) {
    // Logos often come as drawings, for which "not an image file" would be untrue.
    return /\.(svgz?|pdf|eps|ai)$/i.test(file.name)
      ? t`${{ fileName: file.name }} is a kind of file that this site cannot use. Please save your logo as a PNG or JPEG, or take a screenshot of it, and choose that.`
      : png.refusal.description;
  }

  const { data, width, height } = png;
  const row = { key: newFileKey(), bytes: data.length, sha256: sha256(data), width, height };
  const removal = await enqueue(db, removeFilesJob, [row.key], { delay: day });
  await files.put(row.key, data);
  return {
    sha256: row.sha256,
    async insertRow(transaction, practiceId) {
      await transaction
        .insertInto('practice_logos')
        .values({ ...row, practice_id: practiceId })
        .execute();
      await cancelJob(transaction, removal);
    },
  };
}
