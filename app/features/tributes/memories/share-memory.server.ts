import { randomUUID } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { getOrCreateWriterId } from '~/features/accounts/session/writer.server';
import { insertMedia, type StagedMedia } from '~/features/media/storage/store-media.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { memoryMark, takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { unfilteredMemories } from '~/features/memorials/queries/visible-memories.server';
import { hour, timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { checkMediaQuota } from '../memory-media/check-media-quota.server';
import { stageMemoryMedia, type MemoryFiles } from '../memory-media/stage-memory-media.server';
import { withMemoryMedia } from '../memory-media/with-memory-media.server';
import { messagesFor } from '../tribute-messages.server';
import { insertMemory, isKeptForOwners, retireOldFingerprint, type NewMemory } from './insert-memory.server';
import type { Memory, MemoryInput } from './memory';
import { ownMemoryFrom, type MemoryRow } from './memory-from-row.server';
import { looksLikeSpam } from './spam.server';

const memoryLimit: RateLimit = { name: 'memory', allowed: 60, within: hour };

/**
 * The same text and files from the same writer make one memory, however often they are sent within a day.
 * Different files make a new memory, so a file can never be added to one that is already approved.
 */
export async function shareMemory(
  ctx: RequestContext,
  grant: Grant<'write'>,
  { name, text, ownersOnly }: MemoryInput & { ownersOnly: boolean },
  files: MemoryFiles,
): Promise<{ memory: Memory; repeated: boolean } | { rateLimited: RateLimited } | { problem: string }> {
  const rateLimited = await recordAttempt(ctx.db, memoryLimit, ctx.clientIp);
  if (rateLimited) return { rateLimited };
  if (await takedownReasonFor(ctx.db, memoryMark(grant.memorial.publishedAt, { name, text })))
    return { problem: messagesFor(grant).takenDown };
  const staging = await stageMemoryMedia(ctx, grant, files);
  if ('problem' in staging) return staging;
  const { media } = staging;

  const suspect = !grant.can('skipSpamChecks') && (await looksLikeSpam(ctx.db, { name, text }));
  const hashes = media.map(({ file }) => file.sha256).sort();
  const content = JSON.stringify([grant.memorial.id, name, text, ...hashes]);
  const writer = getOrCreateWriterId(ctx, content);
  const newMemory: NewMemory = {
    id: randomUUID(),
    memorial_id: grant.memorial.id,
    writer,
    fingerprint: sha256(writer + content),
    name,
    text,
    status: grant.can('skipApproval') && !suspect ? 'approved' : 'waiting',
    created_at: timestamp(),
  };
  const pageGone = { problem: messagesFor(grant).pageDeleted };
  const saved =
    (await changeMemorialIfPresent(ctx.db, grant, async (transaction, locked) => {
      if (locked.deleted_at) return pageGone;
      const row: NewMemory = { ...newMemory, owners_only: isKeptForOwners(grant, locked, ownersOnly) };
      await retireOldFingerprint(transaction, row);
      return media.length > 0
        ? saveWithMedia(transaction, ctx, grant, row, { media, locked })
        : insertMemory(transaction, ctx, locked, row);
    })) ?? pageGone;
  if ('problem' in saved || saved.id !== newMemory.id) for (const { staged } of media) await staged.abandon();
  if ('problem' in saved) return saved;
  const own = ownMemoryFrom(saved);
  const [memory = own] = await withMemoryMedia(ctx.db, [grant], [own]);
  return { memory, repeated: saved.id !== newMemory.id };
}

async function saveWithMedia(
  transaction: Database,
  ctx: RequestContext,
  grant: Grant<'write'>,
  newMemory: NewMemory,
  { media, locked }: { media: StagedMedia[]; locked: LockedMemorial },
): Promise<MemoryRow | { problem: string }> {
  // The owner is read from the locked row, not the grant: a guest owner may have signed up during the upload.
  const ownerId = locked.owner_id;
  // Look for a duplicate before checking the quotas, which the original request may have just filled.
  const duplicate = await unfilteredMemories(transaction)
    .selectAll()
    .where('memorial_id', '=', locked.id)
    .where('fingerprint', '=', newMemory.fingerprint)
    .executeTakeFirst();
  if (duplicate) return duplicate;

  const quota = await checkMediaQuota(transaction, ctx, grant, { ...newMemory, media, ownerId });
  if ('problem' in quota) return quota;
  const row = await insertMemory(transaction, ctx, locked, { ...newMemory, status: quota.status });
  const columns = {
    collection: 'memory',
    memory_id: row.id,
    counted: quota.counted,
    dated: null,
    taken_on: null,
  } as const;
  for (const item of media) await insertMedia(transaction, locked, item, columns);
  return row;
}
