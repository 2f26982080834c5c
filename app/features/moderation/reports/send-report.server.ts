import { createHmac, randomUUID } from 'node:crypto';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import type { Grant } from '~/features/memorials/access/authorize.server';
import { hour, timestamp } from '~/lib/dates/time';
import { cleanText } from '~/lib/text';
import { recordAttempt, type RateLimit, type RateLimited } from '~/platform/rate-limit.server';
import type { ModerationTarget } from '../takedowns/moderation-target';
import { alertOperators } from './alert-operators.server';
import type { TypedReport } from './report';

const reportLimit: RateLimit = { name: 'report', allowed: 20, within: hour };

/** Identical reports from the same person are stored once. Who sent a report is not stored. */
export async function sendReport(
  ctx: RequestContext,
  { memorial }: Grant<'report'>,
  target: ModerationTarget,
  typed: TypedReport,
): Promise<RateLimited | null> {
  const { db, secret, account, clientIp } = ctx;
  const rateLimited = await recordAttempt(db, reportLimit, clientIp);
  if (rateLimited) return rateLimited;

  const { reason } = typed;
  const words = cleanText(typed.words);
  const content = JSON.stringify(['report', account?.id ?? clientIp, target.id, reason, words]);
  await db.transaction().execute(async (transaction) => {
    const fresh = await transaction
      .insertInto('reports')
      .values({
        id: randomUUID(),
        memorial_id: memorial.id,
        kind: target.kind,
        target_id: target.id,
        fingerprint: createHmac('sha256', secret).update(content).digest('hex'),
        reason,
        words,
        created_at: timestamp(),
      })
      .onConflict((conflict) => conflict.column('fingerprint').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (fresh) await alertOperators({ ...ctx, db: transaction });
  });
  return null;
}
