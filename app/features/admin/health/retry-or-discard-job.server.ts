import type { OperatorGrant } from '~/features/accounts/require-operator.server';
import { dueIn } from '~/platform/jobs/job-rows.server';
import type { Platform } from '~/platform/platform.server';
import { writeAuditLog } from '../audit-log/write-audit-log.server';
import { alreadyDone, type ActionOutcome } from '../console/action-outcome';

/** Does nothing while a worker holds the job's lease, or the job would run twice at once. */
export function retryJob({ db }: Platform, grant: OperatorGrant, id: string): Promise<ActionOutcome> {
  return db.transaction().execute(async (transaction) => {
    const job = await transaction
      .updateTable('jobs')
      .set({ failed_at: null, last_error: null, attempts: 0, deaths: 0, ...dueIn(0) })
      .where('id', '=', id)
      .where('last_error', 'is not', null)
      .where('lease', 'is', null)
      .returning('kind')
      .executeTakeFirst();
    if (!job) return { done: 'It is already being tried again' };
    await writeAuditLog(transaction, grant, 'retry', { subject: `a ${job.kind} job` });
    return { done: 'Trying again' };
  });
}

/** Discards only a job that has failed permanently, which a repeating job never does. */
export function discardJob({ db }: Platform, grant: OperatorGrant, id: string): Promise<ActionOutcome> {
  return db.transaction().execute(async (transaction) => {
    const job = await transaction
      .deleteFrom('jobs')
      .where('id', '=', id)
      .where('failed_at', 'is not', null)
      .returning('kind')
      .executeTakeFirst();
    if (!job) return alreadyDone;
    await writeAuditLog(transaction, grant, 'discard', { subject: `a ${job.kind} job` });
    return { done: 'Discarded' };
  });
}
