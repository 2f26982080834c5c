import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { applyTakedown, liftTakedown } from '~/features/moderation/takedowns/apply-takedown.server';
import type { TargetKind } from '~/features/moderation/takedowns/moderation-target';
import { sendTakedownMail } from '~/features/moderation/takedowns/takedown-mail.server';
import { englishPlural } from '~/lib/text';
import type { Database } from '~/platform/database/database.server';
import type { Platform } from '~/platform/platform.server';
import { writeAuditLog } from '../audit-log/write-audit-log.server';
import { alreadyDone, checkReason, type ActionOutcome } from '../console/action-outcome';
import { findItem, referenceOf } from './find-item.server';

const alreadyHandled: ActionOutcome = { done: 'That has been dealt with, or is no longer there' };

export async function dismissReports(
  { db }: Platform,
  grant: OperatorGrant,
  handle: string,
): Promise<ActionOutcome> {
  const item = await findItem(db, grant, handle);
  if (!item) return alreadyHandled;
  const { kind, id } = item.target;
  return db.transaction().execute(async (transaction) => {
    const count = await closeReports(transaction, id);
    if (count === 0) return alreadyDone;
    await writeAuditLog(transaction, grant, 'dismiss', {
      subject: subjectOf(kind, id),
      reason: englishPlural(count, 'report'),
    });
    return { done: 'Dismissed' };
  });
}

/**
 * Also works on a memorial that has since been made private or deleted. Otherwise its owner could avoid a
 * takedown by hiding it for a while.
 */
export async function takeDown(
  platform: Platform,
  grant: OperatorGrant,
  handle: string,
  typedReason: string,
): Promise<ActionOutcome> {
  const item = await findItem(platform.db, grant, handle);
  if (!item) return alreadyHandled;
  const checked = checkReason(typedReason);
  if ('refused' in checked) return checked;

  const { target } = item;
  const { reason } = checked;
  return platform.db.transaction().execute(async (transaction) => {
    if (!(await applyTakedown(transaction, target, reason))) return alreadyHandled;
    await closeReports(transaction, target.id);
    await sendTakedownMail({ ...platform, db: transaction }, target, reason);
    await writeAuditLog(transaction, grant, 'take-down', {
      subject: subjectOf(target.kind, target.id),
      reason,
    });
    return { done: 'Taken down' };
  });
}

export function reinstate(
  platform: Platform,
  grant: OperatorGrant,
  takedownId: string,
): Promise<ActionOutcome> {
  return platform.db.transaction().execute(async (transaction) => {
    const takedown = await transaction
      .selectFrom('takedowns')
      .selectAll()
      .where('id', '=', takedownId)
      .executeTakeFirst();
    const lifted = takedown && (await liftTakedown(transaction, takedown));
    if (!lifted) return alreadyDone;
    const { kind, target_id: id, memorial_id: memorialId } = takedown;
    if (memorialId && lifted.putBack)
      await sendTakedownMail({ ...platform, db: transaction }, { kind, id, memorialId }, null);
    await writeAuditLog(transaction, grant, 'reinstate', { subject: subjectOf(kind, id) });
    return { done: 'Reinstated' };
  });
}

/** Deletes the reports, which also ends the access that they gave operators to the reported item. */
async function closeReports(transaction: Database, targetId: string): Promise<number> {
  return (await transaction.deleteFrom('reports').where('target_id', '=', targetId).returning('id').execute())
    .length;
}

function subjectOf(kind: TargetKind, id: string): string {
  return `${kind === 'media' ? 'file' : kind} ${referenceOf(id)}`;
}
