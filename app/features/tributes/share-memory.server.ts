import { randomUUID } from 'node:crypto';
import type { Visit } from '~/features/accounts/visit.server';
import type { Grant } from '~/features/memorials/access.server';
import { noteMemory } from '~/features/notifications/note-memory.server';
import { hour, timestamp } from '~/lib/time';
import { sha256 } from '~/lib/token.server';
import { attempt, type RateLimit, type Slowdown } from '~/platform/rate-limit.server';
import { announceMemory } from './live/news.server';
import type { Memory, TypedMemory } from './memory';
import { ownMemoryFrom } from './read-wall.server';
import { looksLikeSpam } from './spam.server';
import { becomeWriter } from './writer.server';

const memoryLimit: RateLimit = { name: 'memory', allowed: 60, within: hour };

/** The same words from the same writer are one memory, however often they are sent. */
export async function shareMemory(
  visit: Visit,
  grant: Grant<'write'>,
  { name, text }: TypedMemory,
): Promise<{ memory: Memory } | { slowdown: Slowdown }> {
  const slowdown = await attempt(visit.db, memoryLimit, visit.address);
  if (slowdown) return { slowdown };

  const suspect = !grant.can('skipSpamChecks') && (await looksLikeSpam(visit.db, { name, text }));
  const content = JSON.stringify([grant.memorial.id, name, text]);
  const writer = becomeWriter(visit, content);
  const id = randomUUID();
  return visit.db.transaction().execute(async (transaction) => {
    const row = await transaction
      .insertInto('memories')
      .values({
        id,
        memorial_id: grant.memorial.id,
        writer,
        fingerprint: sha256(writer + content),
        name,
        text,
        status: grant.can('skipApproval') && !suspect ? 'approved' : 'waiting',
        created_at: timestamp(),
      })
      .onConflict((conflict) => conflict.columns(['memorial_id', 'fingerprint']).doUpdateSet({ writer }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (row.id === id) await noteMemory(transaction, grant.memorial, id, visit.account?.id);
    await announceMemory(transaction, row, null);
    return { memory: ownMemoryFrom(row) };
  });
}
