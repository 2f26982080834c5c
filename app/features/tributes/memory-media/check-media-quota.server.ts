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

const textOnlyHint = 'You can share your words without them.';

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
  const things = media.every(({ prepared }) => prepared.columns.kind === 'photo')
    ? 'photos'
    : 'photos and recordings';
  if (grant.can('addMedia')) {
    await lockAllowance(transaction, ownerId);
    const { used, total } = await allowanceOf(transaction, ctx.config, ownerId);
    if (used + totalBytes(sizes) <= total) return { status, counted: 1 };
    return {
      problem: `These ${things} do not fit in the ${formatBytes(total)} storage allowance. ${textOnlyHint}`,
    };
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
    return {
      problem: `Up to ${sender.photos} of your ${things}, or ${formatBytes(sender.bytes)}, can wait for the family at a time, and these would be more. ${textOnlyHint}`,
    };
  }
  if (!fits(uncounted.filter(isWaiting), memorial))
    return {
      problem: `This page has as many ${things} waiting for the family as it can hold. ${textOnlyHint}`,
    };
  return { status: 'waiting', counted: 0 };
}

function totalBytes(files: { bytes: number }[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
