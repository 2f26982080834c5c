import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { totalFiles } from '~/platform/database/file-tables.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom, freeDiskBytes } from '~/platform/storage/disk-space.server';
import { accountLabel } from '../accounts/account-label';

export interface StorageUsage {
  /** Originals and their renditions. */
  bytes: number;
  files: number;
  freeBytes: number;
  takesUploads: boolean;
  /** The accounts that use the most, counting only originals, as allowances do. */
  largest: { id: string; label: string; isPractice: boolean; bytes: number }[];
}

export async function readStorageUsage(
  { db, config }: Platform,
  _grant: OperatorGrant,
): Promise<StorageUsage> {
  const { bytes, files } = await totalFiles(db);
  const largest = await db
    .selectFrom('media')
    .innerJoin('memorials', 'memorials.id', 'media.memorial_id')
    .innerJoin('users', 'users.id', 'memorials.owner_id')
    .leftJoin('practices', 'practices.id', 'users.id')
    .select(['users.id', 'email', 'is_guest', 'practices.name as practice'])
    .select(({ fn }) => fn.sum<number>('media.bytes').as('used'))
    .groupBy(['users.id', 'email', 'is_guest', 'practices.name'])
    .orderBy('used', 'desc')
    .limit(10)
    .execute();
  return {
    bytes,
    files,
    freeBytes: await freeDiskBytes(config.DATA_DIR),
    takesUploads: await diskHasRoom(config, 0),
    largest: largest.map((row) => ({
      id: row.id,
      label: row.practice === null ? accountLabel(row) : `The practice “${row.practice}”`,
      isPractice: row.practice !== null,
      bytes: row.used,
    })),
  };
}
