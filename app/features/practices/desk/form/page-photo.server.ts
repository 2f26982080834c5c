import { t } from '@lingui/core/macro';
import type { StaffGrant } from '~/features/accounts/practices/require-staff.server';
import { removeFromAlbum } from '~/features/media/album/editing/remove-from-album.server';
import { formatBytes } from '~/features/media/limits';
import { mainPhotoOf } from '~/features/media/queries/main-photos.server';
import { preparePhoto } from '~/features/media/storage/prepare-media.server';
import { allowanceOf, lockAllowance } from '~/features/media/storage/storage-allowance.server';
import { insertMedia, type StagedMedia } from '~/features/media/storage/store-media.server';
import { stageFiles } from '~/features/media/storage/stored-files.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { uploadRejections } from '~/features/media/upload/upload-rejections';
import { takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { forChange } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { asPractice, type LockedPage } from '../waiting-page.server';

/** Thrown inside a transaction too, so that the words are never saved without the photo that came with them. */
export class PhotoRefusal extends Error {}

/** Reads and stores the photo before `work` opens its transaction. Whatever `work` does not attach is removed again. */
export async function withStagedPhoto<Result>(
  platform: Platform,
  { practice }: StaffGrant,
  file: ReceivedFile | undefined,
  work: (photo?: StagedMedia) => Promise<Result>,
): Promise<Result> {
  if (!file) return work();
  if (await takedownReasonFor(platform.db, file.sha256))
    throw new PhotoRefusal(uploadRejections.takenDown(file.name).description);
  const prepared = await preparePhoto(forChange(practice.id), file);
  if (prepared.refusal) throw new PhotoRefusal(prepared.refusal.description);
  const staged = await stageFiles(platform, prepared.files);
  try {
    return await work({ file, prepared, staged });
  } finally {
    // This spares any file that has a row.
    await staged.abandon();
  }
}

/** A page at the desk has one photo at most. Null removes it. */
export async function replacePhoto(
  platform: Platform,
  page: LockedPage,
  photo: StagedMedia | null,
): Promise<void> {
  const { transaction, locked } = page;
  const grant = asPractice(page, 'arrangeMedia');
  const old = await mainPhotoOf(transaction, grant);
  if (old) await removeFromAlbum({ ...platform, db: transaction }, grant, old.id, { undoable: false });
  if (!photo) return;

  await lockAllowance(transaction, locked.owner_id);
  const { used, total } = await allowanceOf(transaction, platform.config, locked.owner_id);
  if (used + photo.file.bytes > total)
    throw new PhotoRefusal(
      t`${{ fileName: photo.file.name }} does not fit in your practice’s ${{ size: formatBytes(total) }} of storage. Room comes back as pages are accepted or deleted.`,
    );
  await insertMedia(transaction, locked, photo, { collection: 'album' });
}
