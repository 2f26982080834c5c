import { t } from '@lingui/core/macro';
import { allowanceRejection, lockAllowance } from '~/features/media/storage/storage-allowance.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { uploadRejections } from '~/features/media/upload/upload-rejections';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { forChange } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { StorageUnavailableError } from '~/platform/storage/file-store.server';
import { lockLetters } from '../lock-letters.server';
import { discardLetterPhotos, letterPhotosOf } from './letter-photo-rows.server';
import { stageLetterPhoto, type StagedLetterPhoto } from './stage-letter-photo.server';

const letterGone = (): string => t`The photo was not added, because its letter has been deleted.`;
const storageUnavailable = (): string =>
  t`Photos cannot be saved just now. Please try again in a few minutes.`;

/**
 * Gives a saved letter or draft its photo, in place of any that it has. Returns null, or a sentence that says why
 * not; the letter and its earlier photo are then unchanged.
 */
export async function setLetterPhoto(
  platform: Platform,
  writerId: string,
  letterId: string,
  file: ReceivedFile,
): Promise<string | null> {
  try {
    const staged = await stageLetterPhoto(platform, forChange(writerId), file);
    if ('refusal' in staged) return staged.refusal.description;
    const problem = await attach(platform, writerId, letterId, file.name, staged);
    if (problem) await staged.abandon();
    return problem;
  } catch (error) {
    if (error instanceof QueueFullError) return uploadRejections.busy(file.name).description;
    if (isDiskFull(error)) return uploadRejections.diskFull(file.name).description;
    if (error instanceof StorageUnavailableError) return storageUnavailable();
    throw error;
  }
}

export async function removeLetterPhoto({ db }: Platform, writerId: string, letterId: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const ids = await lockLetters(transaction, { user_id: writerId, id: letterId });
    if (ids.length > 0) await discardLetterPhotos(transaction, ids);
  });
}

function attach(
  { db, config }: Platform,
  writerId: string,
  letterId: string,
  name: string,
  staged: StagedLetterPhoto,
): Promise<string | null> {
  return db.transaction().execute(async (transaction) => {
    await lockAllowance(transaction, writerId);
    const ids = await lockLetters(transaction, { user_id: writerId, id: letterId });
    if (ids.length === 0) return letterGone();
    const replaced = await letterPhotosOf(transaction, writerId)
      .select('bytes')
      .where('letter_id', '=', letterId)
      .executeTakeFirst();
    const bytes = staged.bytes - (replaced?.bytes ?? 0);
    const refusal = await allowanceRejection(transaction, config, writerId, { name, bytes });
    if (refusal) return refusal.description;
    await discardLetterPhotos(transaction, ids);
    await staged.insertRow(transaction, letterId);
    return null;
  });
}
