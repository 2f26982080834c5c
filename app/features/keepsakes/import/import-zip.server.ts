import pLimit from 'p-limit';
import { megabyte } from '~/features/media/limits';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import { deterministicUuid } from '~/lib/deterministic-uuid.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { checkStorageSpace, zipLimitFor } from './check-storage-space.server';
import { importErrorMessages, ImportError } from './import-errors';
import { createHolder } from './import-holder.server';
import type { PendingMemorial, StagedMediaItems } from './import-target.server';
import { handOver, insertImportedMemorial } from './insert-imported-memorial.server';
import { insertImportedLetters } from './letters/insert-imported-letters.server';
import { checkLetters } from './letters/read-letters.server';
import { stageLetterPhotos, type PendingLetters } from './letters/stage-letter-photos.server';
import { withZip, type Zip } from './open-zip.server';
import { findExports, mediaItemsOf, readExports } from './read-exports.server';
import { entryName, stageMediaItem } from './stage-media-item.server';

export interface ImportResult {
  ids: string[];
  /** How many drafts were skipped. An account's export includes them, but they are not imported. */
  drafts: number;
  hasLetters: boolean;
}

/** What an import holds in memory can grow with its JSON, so those that have more than this take turns. */
const largeJsonBytes = 4 * megabyte;
const inTurn = pLimit(1);

/**
 * Idempotent: the new memorials' ids are derived from `formKey`, so a repeated request finds that they exist.
 */
export function importZip(
  platform: Platform,
  ownerId: string,
  file: ReceivedFile,
  formKey: string,
): Promise<ImportResult> {
  const request = [platform.secret, ownerId, formKey, file.sha256];
  const holderId = deterministicUuid(request);
  return withZip(file.path, async (zip) => {
    const { folders, letterFiles, jsonBytes } = findExports(zip, file.bytes);
    if (jsonBytes > (await zipLimitFor(platform, ownerId)))
      throw new ImportError(importErrorMessages.unpacksTooLarge());
    const idOf = (folder: string): string => deterministicUuid([...request, folder]);
    const ids = folders.map(idOf);
    const letterId = (place: number): string => deterministicUuid([...request, 'letter', place]);

    async function run(): Promise<void> {
      if (await isAlreadyImported(platform.db, ids, letterId(0), holderId)) return;
      const exports = await readExports(zip, folders);
      const memorials = exports.map((exported) => ({ id: idOf(exported.folder), exported }));
      for (const memorial of memorials) checkListedSizes(zip, memorial);
      const letters = await checkLetters(zip, letterFiles);
      if (memorials.length + letters.count === 0) throw new ImportError(importErrorMessages.noMemorial());
      await checkStorageSpace(platform, ownerId, exports, letters);
      await importAll(platform, { ownerId, holderId }, zip, memorials, {
        ...letters,
        ids: Array.from({ length: letters.count }, (_, place) => letterId(place)),
        staged: new Map(),
      });
    }
    await (jsonBytes > largeJsonBytes ? inTurn(run) : run());
    const drafts = zip.names.filter((name) => name.endsWith('/draft.json')).length;
    return { ids, drafts, hasLetters: letterFiles.length > 0 };
  });
}

/**
 * Every file is staged first, with a job queued to remove it. The rows are then written for a holder, and handed
 * over together. So no one sees a partial import, and all that a crash leaves is already due to be removed.
 */
async function importAll(
  platform: Platform,
  { ownerId, holderId }: Record<'ownerId' | 'holderId', string>,
  zip: Zip,
  memorials: PendingMemorial[],
  letters: PendingLetters,
): Promise<void> {
  const staged: StagedMediaItems = new Map();
  try {
    for (const memorial of memorials)
      for (const item of mediaItemsOf(memorial.exported))
        staged.set(item, await stageMediaItem(platform, zip, memorial, item));
    await stageLetterPhotos(platform, ownerId, zip, letters);
    const holder = await createHolder(platform.db, holderId);
    for (const memorial of memorials)
      await insertImportedMemorial(platform.db, holder, memorial, { zip, staged, ownerId });
    await insertImportedLetters(platform.db, holder, zip, letters, memorials);
    await handOver(platform, holder, ownerId, memorials, letters);
  } finally {
    for (const media of staged.values()) await media.staged.abandon();
    for (const photo of letters.staged.values()) await photo.abandon();
  }
}

function checkListedSizes(zip: Zip, { exported }: PendingMemorial): void {
  for (const file of mediaItemsOf(exported).flatMap(({ files }) => files)) {
    const name = entryName(exported.folder, file);
    if (zip.sizeOf(name) !== file.bytes) throw new ImportError(importErrorMessages.changed(name));
  }
}

async function isAlreadyImported(
  db: Database,
  ids: string[],
  firstLetterId: string,
  holderId: string,
): Promise<boolean> {
  const handedOver =
    ids.length > 0
      ? db
          .selectFrom('memorials')
          .select('id')
          .where('id', 'in', ids)
          .where('owner_id', '!=', holderId)
          .executeTakeFirst()
      : db
          .selectFrom('letters')
          .select('id')
          .where('id', '=', firstLetterId)
          .where('user_id', '!=', holderId)
          .executeTakeFirst();
  return Boolean(await handedOver);
}
