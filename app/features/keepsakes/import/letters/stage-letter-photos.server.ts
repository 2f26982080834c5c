import { posix } from 'node:path';
import {
  stageLetterPhoto,
  type StagedLetterPhoto,
} from '~/features/journal/letters/photo/stage-letter-photo.server';
import { allowanceOf } from '~/features/media/storage/storage-allowance.server';
import { nameOf } from '~/features/media/upload/receive-files.server';
import { forSeries } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { ImportError, importErrorMessages } from '../import-errors';
import type { Zip } from '../open-zip.server';
import type { CheckedLetters } from './read-letters.server';

export interface PendingLetters extends CheckedLetters {
  /** The id that each will have. */
  ids: string[];
  /** The photos whose files are stored, and whose rows are not yet, by their letter's place. */
  staged: Map<number, StagedLetterPhoto>;
}

/** Each is checked and redrawn like any upload, so what is stored may be larger than what the copy lists. */
export async function stageLetterPhotos(
  platform: Platform,
  ownerId: string,
  zip: Zip,
  { photos, staged }: PendingLetters,
): Promise<void> {
  const { used, total, isGuest } = await allowanceOf(platform.db, platform.config, ownerId);
  const free = Math.max(0, total - used);
  let needed = 0;
  for (const [place, { path: entry, bytes, sha256 }] of photos) {
    const photo = await withScratchFile(platform.config, async (path) => {
      if ((await zip.saveAs(entry, path)) !== sha256)
        throw new ImportError(importErrorMessages.changed(entry));
      const file = { name: nameOf(posix.basename(entry)), path, bytes, sha256, cutShort: false };
      return stageLetterPhoto(platform, forSeries('imports'), file, { wasStored: true });
    });
    if ('refusal' in photo) throw new ImportError(photo.refusal.description);
    staged.set(place, photo);
    needed += photo.bytes;
    if (needed > free) throw new ImportError(importErrorMessages.allowanceFull(needed, free, isGuest));
  }
}
