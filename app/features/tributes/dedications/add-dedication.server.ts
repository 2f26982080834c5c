import { randomUUID } from 'node:crypto';
import { t } from '@lingui/core/macro';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { getOrCreateWriterId } from '~/features/accounts/session/writer.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { memoryMark, takedownReasonFor } from '~/features/memorials/access/takedown-marks.server';
import { changeMemorialIfPresent } from '~/features/memorials/change-memorial.server';
import { unfilteredMemories } from '~/features/memorials/queries/visible-memories.server';
import { isUuid } from '~/features/memorials/urls/custom-url';
import { hour, timestamp } from '~/lib/dates/time';
import { sha256 } from '~/lib/token.server';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import { findOfferingKind } from '../candles-and-flowers/leave-offering.server';
import { changedPageMessage } from '../candles-and-flowers/receive-offering.server';
import { insertMemory, isKeptForOwners } from '../memories/insert-memory.server';
import type { Memory, MemoryInput } from '../memories/memory';
import { ownMemoryFrom } from '../memories/memory-from-row.server';
import { looksLikeSpam } from '../memories/spam.server';
import { messagesFor } from '../tribute-messages.server';

const dedicationLimit: RateLimit = { name: 'dedication', allowed: 120, within: hour };

type Outcome = { memory: Memory; repeated: boolean } | { rateLimited: RateLimited } | { problem: string };

/**
 * `key` is the one that the candle or flower was left with, which only that browser knows. Each takes one
 * dedication, so there are never more names than lights, and approved words cannot be swapped for others.
 */
export async function addDedication(
  ctx: RequestContext,
  grant: Grant<'write'>,
  key: string,
  { name, text, ownersOnly }: MemoryInput & { ownersOnly: boolean },
): Promise<Outcome> {
  const rateLimited = await recordAttempt(ctx.db, dedicationLimit, ctx.clientIp);
  if (rateLimited) return { rateLimited };
  const offering = isUuid(key) ? await findOfferingKind(ctx.db, grant, key) : undefined;
  if (!offering) return { problem: messagesFor(grant).offeringNotFound };
  if (offering !== 'love' && grant.memorial.phase === 'living') return { problem: changedPageMessage(grant) };
  if (await takedownReasonFor(ctx.db, memoryMark(grant.memorial.publishedAt, { name, text })))
    return { problem: t`These words were taken down by the people who run this site.` };

  const suspect = !grant.can('skipSpamChecks') && (await looksLikeSpam(ctx.db, { name, text }));
  const fingerprint = sha256(`offering ${key}`);
  const writer = getOrCreateWriterId(ctx, fingerprint);
  const outcome = await changeMemorialIfPresent<Outcome | null>(
    ctx.db,
    grant,
    async (transaction, locked) => {
      if (locked.deleted_at) return null;
      const earlier = await unfilteredMemories(transaction)
        .select(['name', 'text'])
        .where((eb) => eb.and({ memorial_id: locked.id, fingerprint }))
        .executeTakeFirst();
      if (earlier && (earlier.name !== name || earlier.text !== text))
        return { problem: t`This one already has a name on it. Please leave another for these words.` };
      // A repeat takes the new writer id, since the first reply and its cookie may have been lost.
      const row = await insertMemory(transaction, ctx, locked, {
        ...{ id: randomUUID(), memorial_id: locked.id, writer, fingerprint, name, text, offering },
        status: grant.can('skipApproval') && !suspect ? 'approved' : 'waiting',
        owners_only: isKeptForOwners(grant, locked, ownersOnly),
        created_at: timestamp(),
      });
      return { memory: ownMemoryFrom(row), repeated: earlier !== undefined };
    },
  );
  return outcome ?? { problem: t`This page was deleted or handed over while your name was on its way.` };
}
