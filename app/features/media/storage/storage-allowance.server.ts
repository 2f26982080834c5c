import type { Config } from '~/platform/config.server';
import type { Database } from '~/platform/database/database.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import { megabyte } from '../limits';
import { readLetterBytes, readMemorialBytes } from '../queries/used-bytes.server';
import { uploadRejections, type UploadRejection } from '../upload/upload-rejections';

export interface Allowance {
  /**
   * The bytes of original files, across all the memorials that the account owns, and of its letters' photos.
   * Renditions are not counted.
   */
  used: number;
  total: number;
  isGuest: boolean;
}

/**
 * An upload can be on disk four times at once: as parts, as the joined file, as the stored original, and as
 * the rendition that visitors get.
 */
const copiesOnDisk = 4;

export async function allowanceOf(db: Database, config: Config, ownerId: string): Promise<Allowance> {
  const allowance = await allowanceForCoOwners(db, config, ownerId);
  return { ...allowance, used: allowance.used + (await readLetterBytes(db, ownerId)) };
}

/** It leaves out the owner's letters, since a number that grew would tell a co-owner that one was written. */
export async function allowanceForCoOwners(
  db: Database,
  config: Config,
  ownerId: string,
): Promise<Allowance> {
  const owner = await db.selectFrom('users').select('is_guest').where('id', '=', ownerId).executeTakeFirst();

  const isGuest = owner?.is_guest === 1;
  return {
    used: await readMemorialBytes(db, ownerId),
    total: (isGuest ? config.GUEST_STORAGE_MB : config.ACCOUNT_STORAGE_MB) * megabyte,
    isGuest,
  };
}

export async function allowanceRejection(
  db: Database,
  config: Config,
  ownerId: string,
  file: { name: string | null; bytes: number },
): Promise<UploadRejection | null> {
  const { used, total, isGuest } = await allowanceOf(db, config, ownerId);
  return used + file.bytes > total ? uploadRejections.allowanceFull(file.name, total, isGuest) : null;
}

export async function diskSpaceRejection(
  config: Config,
  file: { name: string; bytes: number },
): Promise<UploadRejection | null> {
  return (await diskHasRoom(config, file.bytes * copiesOnDisk)) ? null : uploadRejections.diskFull(file.name);
}

/** Call in a transaction before checking an allowance, so that two uploads cannot both take the last of it. */
export async function lockAllowance(transaction: Database, ownerId: string): Promise<void> {
  await transaction
    .updateTable('users')
    .set((eb) => ({ is_guest: eb.ref('is_guest') }))
    .where('id', '=', ownerId)
    .execute();
}
