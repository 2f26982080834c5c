import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import type { Platform } from '~/platform/platform.server';
import { accountLabel } from '../accounts/account-label';
import { readPage, type Paged } from '../console/paging';
import { auditActionLabels, type AuditAction } from './audit-actions';

export interface AuditLogEntry {
  id: string;
  operator: string;
  what: string;
  reason: string;
  time: string;
}

export function readAuditLog(
  { db }: Platform,
  _grant: OperatorGrant,
  query: URLSearchParams,
): Promise<Paged<AuditLogEntry>> {
  return readPage(query, async (limit, offset) => {
    const rows = await db
      .selectFrom('operator_log')
      .leftJoin('users', 'users.id', 'operator_log.account_id')
      .selectAll('operator_log')
      .select(['email', 'is_guest'])
      .orderBy('operator_log.created_at', 'desc')
      .orderBy('operator_log.id', 'desc')
      .limit(limit)
      .offset(offset)
      .execute();
    return rows.map(({ id, operator, deed, subject, account_id, email, is_guest, reason, created_at }) => {
      const account = account_id && email && accountLabel({ id: account_id, email, is_guest: is_guest ?? 0 });
      const what = `${auditActionLabels[deed as AuditAction]} ${account ?? subject}`.trim();
      return { id, operator: operator || 'The command line', what, reason, time: created_at };
    });
  });
}
