import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { takeMemoryPhotosOutOfAlbum } from '~/features/media/album/memory-photos-in-album.server';
import { memorialMark, memoryMark } from '~/features/memorials/access/takedown-marks.server';
import type { LockedMemorial, MemorialRow } from '~/features/memorials/fields/memorial-row.server';
import { lockMemorial } from '~/features/memorials/lock-memorial.server';
import { noteMediaRemoval } from '~/features/memorials/write-memorial-row.server';
import { announceMemory } from '~/features/tributes/live/announcements.server';
import type { MemoryStatus } from '~/features/tributes/memories/memory';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { ModerationTarget } from './moderation-target';

interface Flagged {
  marks: string[];
  earlierStatus?: MemoryStatus;
}

/** Returns false when the target no longer exists or is already taken down. */
export async function applyTakedown(
  transaction: Database,
  target: ModerationTarget,
  reason: string,
): Promise<boolean> {
  const memorial = await lockMemorial(transaction, target.memorialId);
  const flagged = memorial && (await flaggers[target.kind](transaction, target.id, memorial));
  if (!flagged) return false;
  if (target.kind === 'media') await noteMediaRemoval(transaction, memorial);

  const id = randomUUID();
  await transaction
    .insertInto('takedowns')
    .values({
      id,
      memorial_id: memorial.id,
      kind: target.kind,
      target_id: target.id,
      reason,
      earlier_status: flagged.earlierStatus,
      created_at: timestamp(),
    })
    .execute();
  await transaction
    .insertInto('takedown_marks')
    .values([...new Set(flagged.marks)].map((mark) => ({ takedown_id: id, mark })))
    .execute();
  return true;
}

/** Returns null when the takedown was already lifted. `putBack` is false if the item has been deleted. */
export async function liftTakedown(
  transaction: Database,
  takedown: Selectable<Tables['takedowns']>,
): Promise<{ putBack: boolean } | null> {
  if (takedown.memorial_id) await lockMemorial(transaction, takedown.memorial_id);
  const lifted = await transaction
    .deleteFrom('takedowns')
    .where('id', '=', takedown.id)
    .returning('id')
    .executeTakeFirst();
  if (!lifted) return null;

  if (takedown.kind === 'memory') {
    const memory = await transaction
      .updateTable('memories')
      .set({ taken_down: 0, status: takedown.earlier_status ?? 'hidden' })
      .where('id', '=', takedown.target_id)
      .returningAll()
      .executeTakeFirst();
    if (memory) await announceMemory(transaction, memory, null);
    return { putBack: memory !== undefined };
  }
  const { numUpdatedRows } = await transaction
    .updateTable(takedown.kind === 'media' ? 'media' : 'memorials')
    .set({ taken_down: 0 })
    .where('id', '=', takedown.target_id)
    .executeTakeFirst();
  return { putBack: numUpdatedRows > 0 };
}

const flaggers = { memorial: flagMemorial, media: flagMedia, memory: flagMemory };

async function flagMemorial(
  transaction: Database,
  id: string,
  memorial: MemorialRow,
): Promise<Flagged | undefined> {
  if (memorial.taken_down) return undefined;
  await transaction.updateTable('memorials').set({ taken_down: 1 }).where('id', '=', id).execute();
  return { marks: [memorialMark(memorial.published_at, memorial.name)] };
}

async function flagMedia(transaction: Database, id: string): Promise<Flagged | undefined> {
  const row = await transaction
    .updateTable('media')
    .set({ taken_down: 1 })
    .where((eb) => eb.and({ id, taken_down: 0 }))
    .returning('motion_id')
    .executeTakeFirst();
  if (!row) return undefined;
  const motionMarks = row.motion_id ? await fileMarks(transaction, { id: row.motion_id }) : [];
  return { marks: [...(await fileMarks(transaction, { id })), ...motionMarks] };
}

/** A memory's recording is stored without its location, so the file that was sent and the one in an export differ. */
async function fileMarks(
  transaction: Database,
  which: { id: string } | { memory_id: string },
): Promise<string[]> {
  const rows = await transaction
    .selectFrom('media')
    .leftJoin('files', (join) => join.onRef('files.media_id', '=', 'media.id').on('variant', '=', 'original'))
    .select(['media.sha256 as sent', 'files.sha256 as stored'])
    .where((eb) => eb.and(which))
    .execute();
  return rows.flatMap(({ sent, stored }) => [sent, stored ?? sent]);
}

async function flagMemory(
  transaction: Database,
  id: string,
  memorial: LockedMemorial,
): Promise<Flagged | undefined> {
  const memory = transaction.updateTable('memories').where('id', '=', id);
  const before = await memory
    .set({ taken_down: 1 })
    .where('taken_down', '=', 0)
    .returningAll()
    .executeTakeFirst();
  if (!before) return undefined;
  // Also set to hidden, so that queries for approved memories need not check `taken_down`.
  await memory.set({ status: 'hidden' }).execute();
  await announceMemory(transaction, before, before.status);
  await takeMemoryPhotosOutOfAlbum(transaction, memorial, { memory_id: id });
  const files = await fileMarks(transaction, { memory_id: id });
  // With no words, the mark would match every other recording or photo from someone of that name.
  const words = before.text || files.length === 0 ? [memoryMark(memorial.published_at, before)] : [];
  return { marks: [...words, ...files], earlierStatus: before.status };
}
