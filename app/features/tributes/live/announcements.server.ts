import type { Selectable } from 'kysely';
import { announce } from '~/platform/database/announcements.server';
import type { Database } from '~/platform/database/database.server';
import type { Tables } from '~/platform/database/tables';
import type { MemoryStatus } from '../memories/memory';

/** Says that a memory changed. Its text is read at delivery, so that it is never out of date. */
export interface MemoryAnnouncement {
  id: string;
  writer: string;
  /** Left out for the wall. */
  isDedication?: true;
  /** The previous status, which decides who is told that the memory is gone. Null if only the owners knew of it. */
  was: MemoryStatus | null;
}

export function announceOffering(db: Database, memorialId: string): Promise<void> {
  return announce(db, offeringTopic(memorialId));
}

export function announceMemory(
  db: Database,
  { id, writer, memorial_id, owners_only, offering }: Selectable<Tables['memories']>,
  was: MemoryStatus | null,
): Promise<void> {
  return announce(db, memoryTopic(memorial_id), {
    id,
    writer,
    ...(offering && { isDedication: true }),
    was: owners_only ? null : was,
  } satisfies MemoryAnnouncement);
}

export function offeringTopic(memorialId: string): string {
  return `offering:${memorialId}`;
}

export function memoryTopic(memorialId: string): string {
  return `memory:${memorialId}`;
}
