import { randomUUID } from 'node:crypto';
import type { Insertable, Selectable } from 'kysely';
import type { Visit } from '~/features/accounts/visit.server';
import type { ReceivedFile } from '~/features/media/receive-files.server';
import { recordMedia, type StagedMedia } from '~/features/media/store-media.server';
import type { Grant } from '~/features/memorials/access.server';
import { lockIfPresent } from '~/features/memorials/memorial-row.server';
import { memoryMark, takedownReasonFor } from '~/features/memorials/takedown-marks.server';
import { noteMemory } from '~/features/notifications/note-memory.server';
import { hour, timestamp } from '~/lib/time';
import { sha256 } from '~/lib/token.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import { attempt, type RateLimit, type Slowdown } from '~/platform/rate-limit.server';
import { announceMemory } from './live/news.server';
import type { Memory, TypedMemory } from './memory';
import { findRoom } from './photos/find-room.server';
import { stagePhotos } from './photos/stage-photos.server';
import { withPhotos } from './photos/with-photos.server';
import { ownMemoryFrom } from './read-wall.server';
import { looksLikeSpam } from './spam.server';
import { becomeWriter } from './writer.server';

const memoryLimit: RateLimit = { name: 'memory', allowed: 60, within: hour };

type NewMemory = Insertable<Tables['memories']>;
type MemoryRow = Selectable<Tables['memories']>;

/**
 * Idempotent: the same text and photos from the same writer make one memory, however often they are sent.
 * Different photos make a new memory, so a photo can never be added to one that is already approved.
 */
export async function shareMemory(
  visit: Visit,
  grant: Grant<'write'>,
  { name, text }: TypedMemory,
  files: ReceivedFile[],
): Promise<{ memory: Memory } | { slowdown: Slowdown } | { problem: string }> {
  const slowdown = await attempt(visit.db, memoryLimit, visit.address);
  if (slowdown) return { slowdown };
  if (await takedownReasonFor(visit.db, memoryMark(grant.memorial.publishedAt, { name, text })))
    return {
      problem: 'This memory was taken down by the people who run this site, so it cannot be shared again.',
    };
  const staging = await stagePhotos(visit, files);
  if ('problem' in staging) return staging;
  const { photos } = staging;

  const suspect = !grant.can('skipSpamChecks') && (await looksLikeSpam(visit.db, { name, text }));
  const hashes = photos.map(({ file }) => file.sha256).sort();
  const content = JSON.stringify([grant.memorial.id, name, text, ...hashes]);
  const writer = becomeWriter(visit, content);
  const fresh: NewMemory = {
    id: randomUUID(),
    memorial_id: grant.memorial.id,
    writer,
    fingerprint: sha256(writer + content),
    name,
    text,
    status: grant.can('skipApproval') && !suspect ? 'approved' : 'waiting',
    created_at: timestamp(),
  };
  const saved = await visit.db.transaction().execute(async (transaction) => {
    const memorial = await lockIfPresent(transaction, fresh.memorial_id);
    if (!memorial || memorial.deleted_at)
      return { problem: 'This page was deleted while your memory was on its way.' };
    // The owner is read from the locked row, not the grant: a guest owner may have signed up during the
    // upload.
    const ownerId = memorial.owner_id;
    return photos.length > 0
      ? saveWithPhotos(transaction, visit, grant, fresh, { photos, ownerId })
      : save(transaction, visit, ownerId, fresh);
  });
  if ('problem' in saved || saved.id !== fresh.id) for (const { staged } of photos) await staged.abandon();
  if ('problem' in saved) return saved;
  const own = ownMemoryFrom(saved);
  const [memory = own] = await withPhotos(visit.db, [own]);
  return { memory };
}

async function saveWithPhotos(
  transaction: Database,
  visit: Visit,
  grant: Grant<'write'>,
  fresh: NewMemory,
  { photos, ownerId }: { photos: StagedMedia[]; ownerId: string },
): Promise<MemoryRow | { problem: string }> {
  const { memorial } = grant;
  // Look for a duplicate before checking the quotas, which the original request may have just filled.
  const known = await transaction
    .selectFrom('memories')
    .selectAll()
    .where('memorial_id', '=', memorial.id)
    .where('fingerprint', '=', fresh.fingerprint)
    .executeTakeFirst();
  if (known) return known;

  const room = await findRoom(transaction, visit, grant, { ...fresh, photos, ownerId });
  if ('problem' in room) return room;
  const row = await save(transaction, visit, ownerId, { ...fresh, status: room.status });
  const columns = { memory_id: row.id, counted: room.counted, dated: null, taken_on: null };
  for (const photo of photos) await recordMedia(transaction, memorial.id, photo, columns);
  return row;
}

async function save(
  transaction: Database,
  { account }: Visit,
  ownerId: string,
  fresh: NewMemory,
): Promise<MemoryRow> {
  const row = await transaction
    .insertInto('memories')
    .values(fresh)
    .onConflict((conflict) =>
      conflict.columns(['memorial_id', 'fingerprint']).doUpdateSet({ writer: fresh.writer }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (row.id === fresh.id)
    await noteMemory(transaction, { id: row.memorial_id, ownerId }, row.id, account?.id);
  await announceMemory(transaction, row, null);
  return row;
}
