import { randomUUID } from 'node:crypto';
import type { Insertable, Selectable } from 'kysely';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { insertMedia, type StagedMedia } from '~/features/media/storage/store-media.server';
import type { ReceivedFile } from '~/features/media/upload/receive-files.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { memoryMark, takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import type { LockedMemorial } from '~/features/memorials/fields/memorial-row.server';
import { unfilteredMemories } from '~/features/memorials/queries/visible-memories.server';
import { queueMemoryNews } from '~/features/notifications/queue-memory-news.server';
import { hour, timestamp, day } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { announceMemory } from '../live/announcements.server';
import { checkPhotoQuota } from '../memory-photos/check-photo-quota.server';
import { stagePhotos } from '../memory-photos/stage-photos.server';
import { withMemoryPhotos } from '../memory-photos/with-memory-photos.server';
import type { Memory, MemoryInput } from './memory';
import { ownMemoryFrom } from './read-wall.server';
import { looksLikeSpam } from './spam.server';
import { getOrCreateWriterId } from './writer.server';

const memoryLimit: RateLimit = { name: 'memory', allowed: 60, within: hour };

type NewMemory = Insertable<Tables['memories']>;
type MemoryRow = Selectable<Tables['memories']>;

/**
 * The same text and photos from the same writer make one memory, however often they are sent within a day.
 * Different photos make a new memory, so a photo can never be added to one that is already approved.
 */
export async function shareMemory(
  ctx: RequestContext,
  grant: Grant<'write'>,
  { name, text, ownersOnly }: MemoryInput & { ownersOnly: boolean },
  files: ReceivedFile[],
): Promise<{ memory: Memory; repeated: boolean } | { rateLimited: RateLimited } | { problem: string }> {
  const rateLimited = await recordAttempt(ctx.db, memoryLimit, ctx.clientIp);
  if (rateLimited) return { rateLimited };
  if (await takedownReasonFor(ctx.db, memoryMark(grant.memorial.publishedAt, { name, text })))
    return {
      problem: 'This memory was taken down by the people who run this site, so it cannot be shared again.',
    };
  const staging = await stagePhotos(ctx, files);
  if ('problem' in staging) return staging;
  const { photos } = staging;

  const suspect = !grant.can('skipSpamChecks') && (await looksLikeSpam(ctx.db, { name, text }));
  const hashes = photos.map(({ file }) => file.sha256).sort();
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
  const pageGone = { problem: 'This page was deleted while your memory was on its way.' };
  const saved =
    (await changeMemorialIfPresent(ctx.db, grant, async (transaction, locked) => {
      if (locked.deleted_at) return pageGone;
      const row: NewMemory = { ...newMemory, owners_only: isKeptForOwners(grant, locked, ownersOnly) };
      await retireOldFingerprint(transaction, row);
      return photos.length > 0
        ? saveWithPhotos(transaction, ctx, grant, row, { photos, locked })
        : insertMemory(transaction, ctx, locked.owner_id, row);
    })) ?? pageGone;
  if ('problem' in saved || saved.id !== newMemory.id)
    for (const { staged } of photos) await staged.abandon();
  if ('problem' in saved) return saved;
  const own = ownMemoryFrom(saved);
  const [memory = own] = await withMemoryPhotos(ctx.db, [grant], [own]);
  return { memory, repeated: saved.id !== newMemory.id };
}

/** The privacy may have changed since the form was shown, or while photos were arriving. */
export function isKeptForOwners(grant: Grant<'write'>, locked: LockedMemorial, formSaidSo: boolean): 0 | 1 {
  const wasPrivate = formSaidSo || [grant.memorial.privacy, locked.privacy].includes('private');
  return wasPrivate && grant.can('moderate') ? 1 : 0;
}

/** The same words on a later day, such as each anniversary, are a new memory. */
async function retireOldFingerprint(
  transaction: Database,
  { memorial_id, fingerprint }: NewMemory,
): Promise<void> {
  await transaction
    .updateTable('memories')
    .set((eb) => ({ fingerprint: eb.ref('id') }))
    .where((eb) => eb.and({ memorial_id, fingerprint }))
    .where('created_at', '<', timestamp(-day))
    .execute();
}

async function saveWithPhotos(
  transaction: Database,
  ctx: RequestContext,
  grant: Grant<'write'>,
  newMemory: NewMemory,
  { photos, locked }: { photos: StagedMedia[]; locked: LockedMemorial },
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

  const quota = await checkPhotoQuota(transaction, ctx, grant, { ...newMemory, photos, ownerId });
  if ('problem' in quota) return quota;
  const row = await insertMemory(transaction, ctx, ownerId, { ...newMemory, status: quota.status });
  const columns = {
    collection: 'memory',
    memory_id: row.id,
    counted: quota.counted,
    dated: null,
    taken_on: null,
  } as const;
  for (const photo of photos) await insertMedia(transaction, locked, photo, columns);
  return row;
}

export async function insertMemory(
  transaction: Database,
  { account }: RequestContext,
  ownerId: string,
  newMemory: NewMemory,
): Promise<MemoryRow> {
  const row = await transaction
    .insertInto('memories')
    .values(newMemory)
    .onConflict((conflict) =>
      conflict.columns(['memorial_id', 'fingerprint']).doUpdateSet({ writer: newMemory.writer }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (row.id === newMemory.id)
    await queueMemoryNews(transaction, { id: row.memorial_id, ownerId }, row.id, account?.id);
  await announceMemory(transaction, row, null);
  return row;
}
