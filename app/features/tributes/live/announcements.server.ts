import { announce } from '~/platform/database/announcements.server';
import type { Database } from '~/platform/database/database.server';
import type { MemoryStatus } from '../memories/memory';

/** Says that a memory changed. Its text is read at delivery, so that it is never out of date. */
export interface MemoryAnnouncement {
  id: string;
  writer: string;
  /** The previous status, which decides who is told that the memory is gone. Null for a new memory. */
  was: MemoryStatus | null;
}

export function announceOffering(db: Database, memorialId: string): Promise<void> {
  return announce(db, offeringTopic(memorialId));
}

export function announceMemory(
  db: Database,
  { id, writer, memorial_id }: { id: string; writer: string; memorial_id: string },
  was: MemoryStatus | null,
): Promise<void> {
  return announce(db, memoryTopic(memorial_id), { id, writer, was } satisfies MemoryAnnouncement);
}

export function offeringTopic(memorialId: string): string {
  return `offering:${memorialId}`;
}

export function memoryTopic(memorialId: string): string {
  return `memory:${memorialId}`;
}
