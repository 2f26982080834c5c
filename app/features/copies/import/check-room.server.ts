import { allowanceOf } from '~/features/media/allowance.server';
import { maxBytes, megabyte } from '~/features/media/limits';
import { refusals } from '~/features/media/upload-refusals';
import type { Config } from '~/platform/config.server';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { diskHasRoom } from '~/platform/storage/disk-space.server';
import type { CheckedItem } from './check-copy';
import { maxZipBytes } from './limits';
import { reasons, RefusedCopy } from './refusals';

/** A zip holds each original and our copies of it, so one that could fit the allowance is a few times that. */
export async function zipLimitFor({ db, config }: Platform, ownerId: string): Promise<number> {
  const { total } = await allowanceOf(db, config, ownerId);
  return Math.min(maxZipBytes, 4 * total + 20 * megabyte);
}

/** Goes by the listed sizes, before anything is unpacked. */
export async function checkRoom(platform: Platform, ownerId: string, items: CheckedItem[]): Promise<void> {
  for (const { kind, source } of items)
    if (source.bytes > maxBytes[kind])
      throw new RefusedCopy(refusals.tooLarge(source.path, kind).description);
  await checkAllowance(platform.db, platform.config, ownerId, items);
  if (totalBytes(items.flatMap(({ files }) => files)) > (await zipLimitFor(platform, ownerId)))
    throw new RefusedCopy(reasons.unpacksTooLarge);

  // Each is stored with a copy for visitors, and one at a time is also in scratch with its own.
  const sources = items.map(({ source }) => source);
  const largest = sources.reduce((most, { bytes }) => Math.max(most, bytes), 0);
  if (!(await diskHasRoom(platform.config, 2 * (totalBytes(sources) + largest))))
    throw new RefusedCopy(reasons.diskFull);
}

export async function checkAllowance(
  db: Database,
  config: Config,
  ownerId: string,
  items: CheckedItem[],
): Promise<void> {
  const { used, total, isGuest } = await allowanceOf(db, config, ownerId);
  const needed = totalBytes(items.map(({ source }) => source));
  const free = Math.max(0, total - used);
  if (needed > free) throw new RefusedCopy(reasons.allowanceFull(needed, free, isGuest));
}

function totalBytes(files: { bytes: number }[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
