import { countLetters } from '~/features/journal/letters/account-letters.server';
import { maxLetters } from '~/features/journal/letters/letter';
import { maxBytes } from '~/features/media/limits';
import { allowanceOf } from '~/features/media/storage/storage-allowance.server';
import { uploadRejections } from '~/features/media/upload/upload-rejections';
import type { Config } from '~/platform/config.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import { countedSize } from './counted-size';
import { importErrorMessages, ImportError } from './import-errors';
import { letterErrorMessages } from './letters/letter-errors';
import { maxPageBytes } from './limits';
import { mediaItemsOf, type CheckedExport } from './read-exports.server';
import { readUsedWordBytes, wordBytesOf } from './words-allowance.server';

interface LetterSizes {
  count: number;
  jsonBytes: number;
  photos: ReadonlyMap<number, { bytes: number }>;
}

/**
 * The largest zip that this owner may import. A zip holds renditions as well as originals, so one whose
 * originals fit the allowance can be a few times its size.
 */
export async function zipLimitFor({ db, config }: Platform, ownerId: string): Promise<number> {
  const { total } = await allowanceOf(db, config, ownerId);
  return 4 * total + maxPageBytes;
}

/**
 * Checks size limits, allowance and disk space by the sizes in memorial.json, before any media is unpacked.
 */
export async function checkStorageSpace(
  platform: Platform,
  ownerId: string,
  exports: CheckedExport[],
  letters: LetterSizes,
): Promise<void> {
  const items = exports.flatMap(mediaItemsOf);
  for (const { kind, source } of items)
    if (source.bytes > maxBytes[kind])
      throw new ImportError(uploadRejections.tooLarge(source.path, kind).description);
  await checkAllowance(platform.db, platform.config, ownerId, exports, letters);
  if (totalBytes(items.flatMap(({ files }) => files)) > (await zipLimitFor(platform, ownerId)))
    throw new ImportError(importErrorMessages.unpacksTooLarge());

  // Each source is stored with a rendition. One at a time is also in the scratch folder with its rendition.
  const sources = [...items.map(countedSize), ...letters.photos.values()];
  const largest = sources.reduce((most, { bytes }) => Math.max(most, bytes), 0);
  if (
    !(await diskHasRoom(platform.config, 2 * (totalBytes(sources) + largest) + wordBytesOf(exports, letters)))
  )
    throw new ImportError(importErrorMessages.diskFull());
}

export async function checkAllowance(
  db: Database,
  config: Config,
  ownerId: string,
  exports: CheckedExport[],
  letters: LetterSizes,
): Promise<void> {
  if (letters.count > 0 && letters.count + (await countLetters(db, ownerId)) > maxLetters)
    throw new ImportError(letterErrorMessages.tooMany());

  const { used, total, isGuest } = await allowanceOf(db, config, ownerId);
  const needed = totalBytes([...exports.flatMap(mediaItemsOf).map(countedSize), ...letters.photos.values()]);
  const free = Math.max(0, total - used);
  if (needed > free) throw new ImportError(importErrorMessages.allowanceFull(needed, free, isGuest));

  const wordBytes = wordBytesOf(exports, letters);
  const freeForWords = Math.max(0, total - (await readUsedWordBytes(db, ownerId)));
  if (wordBytes > freeForWords)
    throw new ImportError(importErrorMessages.wordsAllowanceFull(wordBytes, freeForWords, isGuest));
}

function totalBytes(files: { bytes: number }[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
