import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { getOrCreateWriterId, writerIdsOf } from '~/features/accounts/session/writer.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { memoryMark, takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import {
  isInList,
  unfilteredMemories,
  visibleMemories,
} from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { hour, timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import {
  insertMemory,
  isKeptForOwners,
  retireOldFingerprint,
  type NewMemory,
} from '../memories/insert-memory.server';
import type { MemoryInput } from '../memories/memory';
import { looksLikeSpam } from '../memories/spam.server';
import { messagesFor } from '../tribute-messages.server';

const replyLimit: RateLimit = { name: 'reply', allowed: 300, within: hour };
const maxRepliesToOneMemory = 100;

/** The same words under the same memory within a day are one reply. Returns who the writer is. */
export async function addReply(
  ctx: RequestContext,
  grant: Grant<'write'>,
  memoryId: string,
  { name, text, ownersOnly }: MemoryInput & { ownersOnly: boolean },
): Promise<{ writer: string } | { rateLimited: RateLimited } | { problem: string }> {
  const gone = { problem: messagesFor(grant).goneBeforeReply };
  if (!isUuid(memoryId)) return gone;
  const rateLimited = await recordAttempt(ctx.db, replyLimit, ctx.clientIp);
  if (rateLimited) return { rateLimited };
  if (await takedownReasonFor(ctx.db, memoryMark(grant.memorial.publishedAt, { name, text })))
    return { problem: t`These words were taken down by the people who run this site.` };
  const suspect = !grant.can('skipSpamChecks') && (await looksLikeSpam(ctx.db, { name, text }));

  const outcome = await changeMemorialIfPresent(ctx.db, grant, async (transaction, locked) => {
    const memory = await visibleMemories(transaction, grant)
      .select(['writer', 'owners_only'])
      .where((eb) => eb.and({ id: memoryId, status: 'approved' }))
      .where(isInList('wall'))
      .executeTakeFirst();
    if (!memory || locked.deleted_at) return gone;
    if (!grant.can('replyToAny') && !writerIdsOf(ctx).includes(memory.writer))
      return { problem: messagesFor(grant).mayNotReply };
    const earlier = await unfilteredMemories(transaction)
      .select('id')
      .where((eb) => eb.and({ memorial_id: locked.id, reply_to: memoryId }))
      .execute();
    if (earlier.length >= maxRepliesToOneMemory)
      return { problem: messagesFor(grant).tooManyReplies(maxRepliesToOneMemory) };

    const content = JSON.stringify([memoryId, name, text]);
    const writer = getOrCreateWriterId(ctx, content);
    const reply: NewMemory = {
      ...{ id: randomUUID(), memorial_id: locked.id, writer, name, text },
      fingerprint: sha256(writer + content),
      reply_to: memoryId,
      status: grant.can('skipApproval') && !suspect ? 'approved' : 'waiting',
      owners_only: memory.owners_only || isKeptForOwners(grant, locked, ownersOnly),
      created_at: timestamp(),
    };
    await retireOldFingerprint(transaction, reply);
    await insertMemory(transaction, ctx, locked, reply);
    return { writer };
  });
  return outcome ?? gone;
}
