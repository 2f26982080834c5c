import type { Selectable } from 'kysely';
import type { AnyGrant } from '~/features/memorials/access/authorize.server';
import { replacePastedCharacters } from '~/lib/text/pasted-characters';
import type { Tables } from '~/platform/database/tables';
import { handoverWriter } from './handover-words.server';
import type { Memory } from './memory';

export type MemoryRow = Selectable<Tables['memories']>;

/** `writers` identify the viewer. To a moderator nothing is `mine`, since they see each status as it is. */
export function memoryForViewer(row: MemoryRow, grant: AnyGrant, writers: string[]): Memory {
  return writers.includes(row.writer) && !grant.can('moderate') ? ownMemoryFrom(row) : memoryFrom(row);
}

/** A writer is not told that their memory was hidden: to them it still appears to be waiting. */
export function ownMemoryFrom(row: MemoryRow): Memory {
  return { ...memoryFrom(row), status: row.status === 'hidden' ? 'waiting' : row.status, mine: true };
}

export function memoryFrom(row: MemoryRow): Memory {
  const { id, name, text, status, created_at, owners_only, offering, reply_to, loved } = row;
  return {
    id,
    name: replacePastedCharacters(name),
    text: replacePastedCharacters(text),
    status,
    createdAt: created_at,
    ...(offering && { offering }),
    ...(reply_to && { replyTo: reply_to }),
    ...(loved === 1 && status === 'approved' && { loved: true }),
    ...(owners_only === 1 && { ownersOnly: true }),
    ...(row.writer === handoverWriter && { noReply: true }),
  };
}
