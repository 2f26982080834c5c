import { randomUUID } from 'node:crypto';
import { timestamp } from '~/lib/dates/time';
import type { Database } from '~/platform/database/database.server';
import type { AuditAction } from './audit-actions';

interface Details {
  /** Never a pet's name or a memorial's URL: the memorial may be private by the time that this is read. */
  subject?: string;
  accountId?: string;
  reason?: string;
}

export const commandLineActor = { email: '' };

/** Pass the transaction that performs the action, so that the action and its log entry commit together. */
export async function writeAuditLog(
  transaction: Database,
  actor: { email: string },
  auditAction: AuditAction,
  { subject = '', accountId, reason = '' }: Details = {},
): Promise<void> {
  await transaction
    .insertInto('operator_log')
    .values({
      id: randomUUID(),
      operator: actor.email,
      deed: auditAction,
      subject,
      account_id: accountId,
      reason,
      created_at: timestamp(),
    })
    .execute();
}
