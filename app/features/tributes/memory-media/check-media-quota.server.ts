import { plural, t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { writerIdsOf } from '~/features/accounts/session/writer.server';
import { formatBytes } from '~/features/media/limits';
import { readUncountedPhotos, type UncountedPhoto } from '~/features/media/queries/memory-photos.server';
import { allowanceOf, lockAllowance } from '~/features/media/storage/storage-allowance.server';
import type { StagedMedia } from '~/features/media/storage/store-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { day, timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { MemoryStatus } from '../memories/memory';
import { visitorPhotoQuotas, type PhotoQuota } from './limits';

/**
 * A sender is not told that their memory was hidden, so its photos count against their quota for this long.
 */
const hiddenCountsFor = 30 * day;

export type PhotoQuotaResult = { status: MemoryStatus; counted: 0 | 1 } | { problem: string };

interface PhotoSubmission {
  ownerId: string;
  writer: string;
  /** The status that the memory would have with words alone. */
  status: MemoryStatus;
  media: StagedMedia[];
}

/**
 * Decides whether a new memory's files fit, and whether they count against the owner's allowance or the
 * visitor quotas. Call it while holding the memorial's lock.
 */
export async function checkMediaQuota(
  transaction: Database,
  ctx: RequestContext,
  grant: Grant<'write'>,
  { writer, status, media, ownerId }: PhotoSubmission,
): Promise<PhotoQuotaResult> {
  const sizes = media.map(({ file }) => file);
  const onlyPhotos = media.every(({ prepared }) => prepared.columns.kind === 'photo');
  if (grant.can('addMedia')) {
    await lockAllowance(transaction, ownerId);
    const { used, total } = await allowanceOf(transaction, ctx.config, ownerId);
    if (used + totalBytes(sizes) <= total) return { status, counted: 1 };
    const size = formatBytes(total);
    return refusal(
      onlyPhotos
        ? t`These photos do not fit in the ${size} storage allowance.`
        : t`These photos and recordings do not fit in the ${size} storage allowance.`,
    );
  }

  const writers = [writer, ...writerIdsOf(ctx)];
  const uncounted = await readUncountedPhotos(transaction, grant, timestamp(-hiddenCountsFor));
  const own = uncounted.filter((photo) => writers.includes(photo.writer));
  const fits = (others: { bytes: number }[], cap: PhotoQuota): boolean =>
    others.length + sizes.length <= cap.photos && totalBytes([...others, ...sizes]) <= cap.bytes;
  const isShown = (photo: UncountedPhoto): boolean => photo.status === 'approved';
  const isWaiting = (photo: UncountedPhoto): boolean => photo.status === 'waiting';
  const { memorial, sender } = visitorPhotoQuotas;

  // A wall that needs no approval does not reject a memory over the quotas. It holds it for approval.
  if (status === 'approved' && fits(uncounted.filter(isShown), memorial) && fits(own.filter(isShown), sender))
    return { status, counted: 0 };
  const ownWaiting = own.filter((photo) => !isShown(photo));
  if (!fits(ownWaiting, sender)) {
    const [count, size] = [sender.photos, formatBytes(sender.bytes)];
    return refusal(
      onlyPhotos
        ? plural(count, {
            other: `Up to # of your photos, or ${size}, can wait for the family at a time, and these would be more.`,
          })
        : plural(count, {
            other: `Up to # of your photos and recordings, or ${size}, can wait for the family at a time, and these would be more.`,
          }),
    );
  }
  if (!fits(uncounted.filter(isWaiting), memorial))
    return refusal(
      onlyPhotos
        ? t`This page has as many photos waiting for the family as it can hold.`
        : t`This page has as many photos and recordings waiting for the family as it can hold.`,
    );
  return { status: 'waiting', counted: 0 };
}

function refusal(reason: string): { problem: string } {
  return { problem: [reason, t`You can share your words without them.`].join(' ') };
}

function totalBytes(files: { bytes: number }[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
