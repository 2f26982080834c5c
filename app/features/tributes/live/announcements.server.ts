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

/** Says that a memory's replies or heart changed. With the memorial's id, it is the owners' thanks that changed. */
export interface AnswerAnnouncement {
  answered: string;
}

export function announceAnswer(db: Database, memorialId: string, answered: string): Promise<void> {
  return announce(db, answerTopic(memorialId), { answered } satisfies AnswerAnnouncement);
}

export function announceOffering(db: Database, memorialId: string): Promise<void> {
  return announce(db, offeringTopic(memorialId));
}

export function announceMemory(
  db: Database,
  { id, writer, memorial_id, owners_only, offering, reply_to }: Selectable<Tables['memories']>,
  was: MemoryStatus | null,
): Promise<void> {
  if (reply_to) return announceAnswer(db, memorial_id, reply_to);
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

export function answerTopic(memorialId: string): string {
  return `answer:${memorialId}`;
}
