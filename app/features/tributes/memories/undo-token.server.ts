import { createHmac } from 'node:crypto';
import type { Selectable } from 'kysely';
import { hour } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import type { Tables } from '~/platform/database/tables';
import type { MemoryStatus } from './memory';

// An undo token lets whoever made a decision reverse that one decision, which a helper otherwise could not.

export type MemoryState = Pick<Selectable<Tables['memories']>, 'status' | 'owners_only'>;

type DecidedMemory = MemoryState & { id: string };

export function makeUndoToken(
  secret: string,
  now: DecidedMemory,
  before: MemoryState,
  expires = Date.now() + hour,
): string {
  const claim = [before.status, before.owners_only, expires].join('.');
  const signed = ['undo', now.id, now.status, now.owners_only, claim].join('\n');
  return `${claim}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

/** The state to return to. Null if the token has expired, or the memory has changed since it was made. */
export function readUndoToken(secret: string, now: DecidedMemory, token: string): MemoryState | null {
  const [status, ownersOnly, expires] = token.split('.');
  const before: MemoryState = { status: status as MemoryStatus, owners_only: ownersOnly === '1' ? 1 : 0 };
  const isGenuine = sha256(token) === sha256(makeUndoToken(secret, now, before, Number(expires)));
  return isGenuine && Number(expires) > Date.now() ? before : null;
}
