import { lockAllowance } from '~/features/media/storage/storage-allowance.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { checkExport, mediaItemsOf, type CheckedExport } from './check-export';
import { checkAllowance, checkStorageSpace } from './check-storage-space.server';
import { importErrorMessages, ImportError } from './import-errors';
import { insertImportedMemorial, type StagedMediaItems } from './insert-imported-memorial.server';
import { withZip, type Zip } from './open-zip.server';
import { readExports } from './read-exports.server';
import { entryName, stageMediaItem } from './stage-media-item.server';

interface PendingMemorial {
  id: string;
  folder: string;
  exported: CheckedExport;
}

export interface ImportResult {
  ids: string[];
  /** How many drafts were skipped. An account's export includes them, but they are not imported. */
  drafts: number;
}

/**
 * Idempotent: the new memorials' ids are derived from `formKey`, so a repeated request finds that they exist.
 */
export function importZip(
  platform: Platform,
  ownerId: string,
  file: ReceivedFile,
  formKey: string,
): Promise<ImportResult> {
  return withZip(file.path, async (zip) => {
    const memorials = (await readExports(zip)).map(({ folder, exported }): PendingMemorial => ({
      id: deterministicUuid([platform.secret, ownerId, formKey, file.sha256, folder]),
      folder,
      exported: checkExport(exported, new Date()),
    }));
    if (!(await isAlreadyImported(platform.db, memorials))) {
      for (const memorial of memorials) checkListedSizes(zip, memorial);
      await importMemorials(platform, ownerId, zip, memorials);
    }
    const drafts = zip.names.filter((name) => name.endsWith('/draft.json')).length;
    return { ids: memorials.map(({ id }) => id), drafts };
  });
}

/**
 * Every file is staged first, with a job queued to remove it, and then one transaction writes every row. So
 * no one sees a partial import, and a crash leaves only files that are already queued for removal.
 */
async function importMemorials(
  platform: Platform,
  ownerId: string,
  zip: Zip,
  memorials: PendingMemorial[],
): Promise<void> {
  const items = memorials.flatMap(({ exported }) => mediaItemsOf(exported));
  await checkStorageSpace(platform, ownerId, items);

  const staged: StagedMediaItems = new Map();
  let recorded = false;
  try {
    for (const { folder, exported } of memorials)
      for (const item of mediaItemsOf(exported))
        staged.set(item, await stageMediaItem(platform, zip, folder, item));
    recorded = await platform.db.transaction().execute(async (transaction) => {
      await lockAllowance(transaction, ownerId);
      if (await isAlreadyImported(transaction, memorials)) return false;
      await checkAllowance(transaction, platform.config, ownerId, items);
      for (const { id, exported } of memorials)
        await insertImportedMemorial(transaction, { id, ownerId, exported, staged });
      return true;
    });
  } finally {
    if (!recorded) for (const media of staged.values()) await media.staged.abandon();
  }
}

function checkListedSizes(zip: Zip, { folder, exported }: PendingMemorial): void {
  for (const file of mediaItemsOf(exported).flatMap(({ files }) => files)) {
    const name = entryName(folder, file);
    if (zip.sizeOf(name) !== file.bytes) throw new ImportError(importErrorMessages.changed(name));
  }
}

async function isAlreadyImported(db: Database, memorials: PendingMemorial[]): Promise<boolean> {
  const ids = memorials.map(({ id }) => id);
  return Boolean(await db.selectFrom('memorials').select('id').where('id', 'in', ids).executeTakeFirst());
}

function deterministicUuid(parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}
